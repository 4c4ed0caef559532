// RGBA pixels to planes.

.include "..\lib\vector.inc"

// The weights of luma, in 256ths.
.set LUMA_RED, 77
.set LUMA_GREEN, 150
.set LUMA_BLUE, 256 - LUMA_RED - LUMA_GREEN

// 256 times the luma of four pixels, in words.
.macro Luma( dst, pixels )
    .localreg redBlue, greenAlpha
    Even( redBlue, pixels )
    Odd( greenAlpha, pixels )
    mpya    dst, redBlue, redBlueWeights, halfOf256
    mpyhha  dst, redBlue, redBlueWeights
    mpyhha  dst, greenAlpha, greenWeight
.endmacro

// Eight pixels: half a quadword of each plane.
.macro SplitHalf( redGreen, blueAlpha, lumas, quadword )
    .localreg first, second
    Load( first, rgba, quadword )
    Load( second, rgba, quadword + 1 )
    shufb   redGreen, first, second, takeRedGreen
    shufb   blueAlpha, first, second, takeBlueAlpha
    Luma( first, first )
    Luma( second, second )
    shufb   lumas, first, second, takeBlueAlpha
.endmacro

.macro StorePlane( plane, block, left, right, mask )
    .localreg joined
    shufb   joined, left, right, mask
    Store( joined, plane, block - UNROLL )
.endmacro

.macro SplitBlock( block )
    .localreg rg0, ba0, y0, rg1, ba1, y1
    SplitHalf( rg0, ba0, y0, 4 * (block - UNROLL) )
    SplitHalf( rg1, ba1, y1, 4 * (block - UNROLL) + 2 )
    StorePlane( red,   block, rg0, rg1, joinLefts )
    StorePlane( green, block, rg0, rg1, joinRights )
    StorePlane( blue,  block, ba0, ba1, joinLefts )
    StorePlane( luma,  block, y0,  y1,  joinLefts )
.endmacro

.macro AdvancePlane( plane )
    Advance( plane, UNROLL )
.endmacro

.cfunc void cartoonSplit( uint8_t* red, uint8_t* green, uint8_t* blue,
                          uint8_t* luma,
                          const uint8_t* rgba,
                          int pixels )
    DeclareConstants
    Words( redBlueWeights, LUMA_RED << 16 | LUMA_BLUE )
    Words( greenWeight, LUMA_GREEN << 16 )

    brz     pixels, done
loop:
    ai      pixels, pixels, -STRIDE
    Advance( rgba, 4 * UNROLL )
    EachColour( AdvancePlane )
    AdvancePlane( luma )
    Repeat( UNROLL, SplitBlock )
    brnz    pixels, loop
done:
.endfunc
