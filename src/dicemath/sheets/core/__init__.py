"""What every sheet and spreadsheet stands on."""
