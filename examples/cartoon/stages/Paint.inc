// Planes to RGBA pixels: colours go through a 3x3 matrix, and strong edges are inked.

.include "..\lib\vector.inc"

// Spreads the matrix's next entry over a register.
.set NEXT_WEIGHT, 0
.macro LoadWeight( name )
    .reg    name
    .localreg address
    ai      address, matrix, 2 * NEXT_WEIGHT
    Load( name, address, 0 )
    rotqby  name, name, address
    Splat( name, name, splatFirstHalf )
    .set    NEXT_WEIGHT, NEXT_WEIGHT + 1
.endmacro

.macro LoadWeights( colour )
    LoadWeight( colour##FromRed )
    LoadWeight( colour##FromGreen )
    LoadWeight( colour##FromBlue )
.endmacro

.macro LoadColour( colour )
    .reg    colour##In, colour##Even, colour##Odd
    Advance( colour, 1 )
    Load( colour##In, colour, -1 )
    Even( colour##Even, colour##In )
    Odd( colour##Odd, colour##In )
.endmacro

// One row of the matrix, on the Even or the Odd pixels.
.macro GradeHalf( dst, colour, half )
    .localreg high, low
    mpyhh   high, red##half, colour##FromRed
    mpyhha  high, green##half, colour##FromGreen
    mpyhha  high, blue##half, colour##FromBlue
    mpy     low, red##half, colour##FromRed
    mpya    low, green##half, colour##FromGreen, low
    mpya    low, blue##half, colour##FromBlue, low
    shufb   dst, high, low, weaveMiddles
    ClampToByte( dst, dst )
.endmacro

.macro Grade( colour )
    .localreg evens, odds
    .reg    colour##Out
    GradeHalf( evens, colour, Even )
    GradeHalf( odds, colour, Odd )
    shufb   colour##Out, evens, odds, weaveLow
    andc    colour##Out, colour##Out, ink
.endmacro

.macro StorePixels( quadword, redGreen, blueAlpha, mask )
    .localreg four
    shufb   four, redGreen, blueAlpha, mask
    .ifdef KEEP_ALPHA
        .localreg old
        lqd     [picture] old, 16 * (quadword)( rgba )
        selb    four, four, old, alphaBits
    .endif
    stqd    [picture] four, 16 * (quadword)( rgba )
.endmacro

.macro StoreEight( quadword, side )
    .localreg redGreen, blueAlpha
    shufb   redGreen, redOut, greenOut, zipBytes##side
    shufb   blueAlpha, blueOut, alpha, zipBytes##side
    StorePixels( quadword, redGreen, blueAlpha, zipHalvesLeft )
    StorePixels( quadword + 1, redGreen, blueAlpha, zipHalvesRight )
.endmacro

// The matrix is in 256ths, a row for each colour of the result. An edge stronger
// than inkAbove is black.
.ifdef KEEP_ALPHA
.cfunc void cartoonPaint( uint8_t* rgba,
                          const uint8_t* red, const uint8_t* green, const uint8_t* blue,
                          const uint8_t* edges, const int16_t* matrix,
                          int inkAbove, int pixels )
    Bytes( alpha, 0 )
.else
.cfunc void cartoonPaint( uint8_t* rgba,
                          const uint8_t* red, const uint8_t* green, const uint8_t* blue,
                          const uint8_t* edges, const int16_t* matrix,
                          int inkAbove, int pixels, int alpha )
.endif
    DeclareConstants
    .memgroup picture
    EachColour( LoadWeights )
    Splat( inkAbove, inkAbove, splatLowByte )
    Splat( alpha, alpha, splatLowByte )

    brz     pixels, done
loop:
    ai      pixels, pixels, -BLOCK
    Advance( rgba, 4 )
    Advance( edges, 1 )

    .reg    ink
    Load( ink, edges, -1 )
    clgtb   ink, ink, inkAbove

    EachColour( LoadColour )
    EachColour( Grade )
    StoreEight( -4, Left )
    StoreEight( -2, Right )
    brnz    pixels, loop
done:
.endfunc
