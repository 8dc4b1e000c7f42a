// Compiled as PDF/A, this fails where no font can print the text.
#import "look.typ": face

#text(font: face, fallback: sys.inputs.borrowing == "true", sys.inputs.text)
