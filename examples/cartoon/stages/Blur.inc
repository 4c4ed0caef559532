// A binomial blur. For each row, one loop sums down the columns into halfwords of
// scratch, and a second sums along them.

.include "..\lib\stencil.inc"

// The weights at 0, 1 and 2 pixels from the centre. In two dimensions they add up to 256.
.if BLUR_TAPS == 5
    .set BLUR_WEIGHT0, 6
    .set BLUR_WEIGHT1, 4
    .set BLUR_GAIN, 1
.elif BLUR_TAPS == 3
    .set BLUR_WEIGHT0, 2
    .set BLUR_WEIGHT1, 1
    .set BLUR_GAIN, 16
.else
    BLUR_TAPS_must_be_3_or_5
.endif

// The taps that a small blur lacks are never computed.
.macro Binomial( dst, before2, before1, centre, after1, after2 )
    .localreg pair
    Scale( dst, centre, BLUR_WEIGHT0 )
    ah      pair, before1, after1
    Accumulate( dst, pair, BLUR_WEIGHT1 )
    .if BLUR_TAPS == 5
        ah      pair, before2, after2
        ah      dst, dst, pair
    .endif
.endmacro

.macro SumDownHalf( Half, quadword )
    .localreg w0, w1, w2, w3, w4, sum : readoptional
    Half( w0, in0 )
    Half( w1, in1 )
    Half( w2, in2 )
    Half( w3, in3 )
    Half( w4, in4 )
    Binomial( sum, w0, w1, w2, w3, w4 )
    Store( sum, sums, quadword )
.endmacro

.macro DeclareTap( tap )
    .reg    row##tap, pointer##tap, in##tap
    .if tap <= 2
        mov     row##tap, src
    .else
        .set    PREVIOUS, tap - 1
        mov     row##tap, row##PREVIOUS
        NextRowWithin( row##tap, lastRow, width )
    .endif
.endmacro

.macro StartTap( tap )
    mov     pointer##tap, row##tap
.endmacro

.macro AdvanceTap( tap )
    Advance( pointer##tap, UNROLL )
.endmacro

.macro LoadTap( tap )
    Load( in##tap, pointer##tap, QUADWORD )
.endmacro

.macro LowerTap( tap )
    .if tap < 4
        .set    FOLLOWING, tap + 1
        mov     row##tap, row##FOLLOWING
    .else
        NextRowWithin( row##tap, lastRow, width )
    .endif
.endmacro

.macro SumDown( block )
    .set    QUADWORD, block - UNROLL
    Repeat( 5, LoadTap )
    SumDownHalf( Left, 2 * QUADWORD )
    SumDownHalf( Right, 2 * QUADWORD + 1 )
.endmacro

// Eight pixels, times 256, from the sums in "here" and on each side of it.
.macro SumAlongHalf( dst, nextQuadword )
    .localreg next, b2, b1, a1, a2 : readoptional
    Load( next, sums, nextQuadword )
    shufb   b2, before, here, halfBefore2
    shufb   b1, before, here, halfBefore1
    shufb   a1, here, next, halfAfter1
    shufb   a2, here, next, halfAfter2
    Binomial( dst, b2, b1, here, a1, a2 )
    Scale( dst, dst, BLUR_GAIN )
    ahi     dst, dst, 128
    mov     before, here
    mov     here, next
.endmacro

.macro SumAlong( block )
    .localreg first, second
    SumAlongHalf( first, 2 * (block - UNROLL) + 1 )
    SumAlongHalf( second, 2 * (block - UNROLL) + 2 )
    shufb   first, first, second, narrowHigh
    Store( first, dst, block - UNROLL )
.endmacro

// Scratch holds width + 8 halfwords.
.cfunc void cartoonBlur( uint8_t* dst,
                         const uint8_t* src,
                         uint16_t* scratch,
                         int width,
                         int height )
    DeclareConstants

    .reg    lastRow
    LastRow( lastRow, src, width, height )
    Repeat( 5, DeclareTap )

rows:
    .reg    left, sums
    ai      height, height, -1
    Repeat( 5, StartTap )
    mov     sums, scratch
    mov     left, width
down:
    ai      left, left, -STRIDE
    Repeat( 5, AdvanceTap )
    Advance( sums, 2 * UNROLL )
    Repeat( UNROLL, SumDown )
    brnz    left, down

    // Repeat the sums at each end.
    .reg    before, here
    Load( here, sums, -1 )
    Splat( here, here, splatLastHalf )
    Store( here, sums, 0 )
    mov     sums, scratch
    Load( here, sums, 0 )
    Splat( before, here, splatFirstHalf )

    mov     left, width
along:
    ai      left, left, -STRIDE
    Advance( sums, 2 * UNROLL )
    Advance( dst, UNROLL )
    Repeat( UNROLL, SumAlong )
    brnz    left, along

    Repeat( 5, LowerTap )
    brnz    height, rows
.endfunc
