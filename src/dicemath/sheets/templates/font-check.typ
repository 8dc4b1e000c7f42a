// Compiled as PDF/A, this fails where no font can print the text.
#import "look.typ": display-face, text-face

#text(font: text-face, sys.inputs.text)

#text(font: display-face, sys.inputs.text)
