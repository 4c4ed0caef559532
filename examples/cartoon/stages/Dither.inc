// Ordered dithering, in place, down to SHADE_BITS bits.

.include "..\lib\vector.inc"

.set SHADE_STEP, 256 >> SHADE_BITS

// A row of the 4x4 Bayer matrix, across a quadword, in 16ths of a step.
.macro Thresholds( a, b, c, d )
    .set    ROW, (a << 24 | b << 16 | c << 8 | d) * (SHADE_STEP / 16)
    .word   ROW, ROW, ROW, ROW
.endmacro

.rodata
.align 4
bayer:
    Thresholds(  0,  8,  2, 10 )
    Thresholds( 12,  4, 14,  6 )
    Thresholds(  3, 11,  1,  9 )
    Thresholds( 15,  7, 13,  5 )

// Repeats a shade's bits down the byte, so that the brightest is 255.
.macro FillBelow( x, known )
    .if known < 8
        .localreg copy
        rothmi  copy, x, -(known)
        andbi   copy, copy, 0xff >> (known)
        or      x, x, copy
        FillBelow( x, 2 * (known) )
    .endif
.endmacro

// Limiting a pixel to the headroom first keeps its sum from carrying into the next.
.macro DitherBlock( block )
    .localreg x
    Load( x, plane, block - UNROLL )
    Min( x, x, headroom )
    a       x, x, threshold
    andbi   x, x, 256 - SHADE_STEP
    FillBelow( x, SHADE_BITS )
    Store( x, plane, block - UNROLL )
.endmacro

.cfunc void cartoonDither( uint8_t* plane, int width, int height )
    .reg    table, picOffset, phase
    ila     table, bayer
    gpo     picOffset
    a       table, table, picOffset
    il      phase, 0

rows:
    .reg    threshold, headroom, left
    ai      height, height, -1
    lqx     threshold, table, phase
    nor     headroom, threshold, threshold
    ai      phase, phase, 0x10
    andi    phase, phase, 0x30
    mov     left, width
pixels:
    ai      left, left, -STRIDE
    Advance( plane, UNROLL )
    Repeat( UNROLL, DitherBlock )
    brnz    left, pixels

    brnz    height, rows
.endfunc
