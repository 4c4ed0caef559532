// Constants for code that works on pixels. A function declares a whole set, and
// the assembler drops those that it does not use.

.ifndef CONSTANTS_INC
.set CONSTANTS_INC, 1

.macro Mask( name, pattern )
    .reg    name : readoptional
    il128   name, pattern
.endmacro

.macro Words( name, value )
    .reg    name : readoptional
    il32    name, value
.endmacro

.macro Halves( name, value )
    Words( name, ((value) & 0xffff) * 0x00010001 )
.endmacro

.macro Bytes( name, value )
    Words( name, ((value) & 0xff) * 0x01010101 )
.endmacro

// Masks that spread one element over a quadword. A scalar argument has its value
// in the first word, so its low byte is D and its low halfword is B.
.macro DeclareSplats
    Mask( splatWord,      "AAAA" )
    Mask( splatLowHalf,   "BBBBBBBB" )
    Mask( splatLowByte,   "DDDDDDDDDDDDDDDD" )
    Mask( splatFirstByte, "AAAAAAAAAAAAAAAA" )
    Mask( splatLastByte,  "PPPPPPPPPPPPPPPP" )
    Mask( splatFirstHalf, "AAAAAAAA" )
    Mask( splatLastHalf,  "HHHHHHHH" )
.endmacro

// Masks that change the width of elements.
.macro DeclareConversions
    // The left and right eight bytes, as halfwords
    Mask( widenLeft,      "0A0B0C0D0E0F0G0H" )
    Mask( widenRight,     "0I0J0K0L0M0N0O0P" )
    // Two vectors of halfwords, side by side, to their high or low bytes
    Mask( narrowHigh,     "ACEGIKMOacegikmo" )
    Mask( narrowLow,      "BDFHJLNPbdfhjlnp" )
    // Even and odd pixels, as halfwords, back to their high or low bytes
    Mask( weaveHigh,      "AaCcEeGgIiKkMmOo" )
    Mask( weaveLow,       "BbDdFfHhJjLlNnPp" )
    // Even and odd halfwords, as words, back to their low or middle 16 bits
    Mask( weaveHalves,    "BbDdFfHh" )
    Mask( weaveMiddles,   "BCbcFGfgJKjkNOno" )
.endmacro

// Masks that look across the boundary between two quadwords.
.macro DeclareSlides
    Mask( byteBefore,     "Pabcdefghijklmno" )
    Mask( byteAfter,      "BCDEFGHIJKLMNOPa" )
    Mask( byteAfterLast,  "BCDEFGHIJKLMNOPP" )
    Mask( halfBefore1,    "Habcdefg" )
    Mask( halfBefore2,    "GHabcdef" )
    Mask( halfAfter1,     "BCDEFGHa" )
    Mask( halfAfter2,     "CDEFGHab" )
.endmacro

// Masks between RGBA pixels and planes.
.macro DeclareLayouts
    Mask( takeRedGreen,   "AEIMaeimBFJNbfjn" )
    Mask( takeBlueAlpha,  "CGKOcgkoDHLPdhlp" )
    Mask( joinLefts,      "ABab" )
    Mask( joinRights,     "CDcd" )
    Mask( zipBytesLeft,   "AaBbCcDdEeFfGgHh" )
    Mask( zipBytesRight,  "IiJjKkLlMmNnOoPp" )
    Mask( zipHalvesLeft,  "AaBbCcDd" )
    Mask( zipHalvesRight, "EeFfGgHh" )
.endmacro

.macro DeclareNumbers
    Words( zero, 0 )
    Words( allOnes, -1 )
    Words( alphaBits, 0x000000ff )
    Words( halfOf256, 128 )
    Halves( byteMax, 255 )
.endmacro

.macro DeclareConstants
    DeclareSplats
    DeclareConversions
    DeclareSlides
    DeclareLayouts
    DeclareNumbers
.endmacro

.endif
