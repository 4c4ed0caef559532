// Stretches a plane, in place, so that it runs from 0 to 255.

.include "..\lib\vector.inc"

// Each of a trip's quadwords has extremes of its own, which keeps recurrences short.
.macro StartExtremes( block )
    .reg    least##block, most##block
    mov     least##block, allOnes
    mov     most##block, zero
.endmacro

.macro TrackExtremes( block )
    .localreg x
    Load( x, scan, block - UNROLL )
    Min( least##block, least##block, x )
    Max( most##block, most##block, x )
.endmacro

.macro MergeExtremes( block )
    .if block != 0
        Min( least0, least0, least##block )
        Max( most0, most0, most##block )
    .endif
.endmacro

.macro StretchHalf( Half, dst, x )
    Half( dst, x )
    Multiply( dst, dst, gain )
    ahi     dst, dst, 128
.endmacro

.macro StretchBlock( block )
    .localreg x, evens, odds
    Load( x, plane, block - UNROLL )
    absdb   x, x, least0
    StretchHalf( Even, evens, x )
    StretchHalf( Odd, odds, x )
    shufb   x, evens, odds, weaveHigh
    Store( x, plane, block - UNROLL )
.endmacro

// Returns the range that the plane had. A plane of one value is left alone.
.cfunc int cartoonLevels( uint8_t* plane, int pixels )
    DeclareConstants

    .reg    scan, left
    mov     scan, plane
    rotmi   left, pixels, -4
    Repeat( UNROLL, StartExtremes )
measure:
    ai      left, left, -UNROLL
    Advance( scan, UNROLL )
    Repeat( UNROLL, TrackExtremes )
    brnz    left, measure

    Repeat( UNROLL, MergeExtremes )
    Across( Min, least0, 8 )
    Across( Max, most0, 8 )

    .reg    range
    absdb   range, most0, least0
    andi    range, range, 0xff
    mov     @result, range
    brz     range, done

    // In 256ths
    .reg    gain
    Words( fullScale, 255 << 8 )
    Divide( gain, fullScale, range )
    Splat( gain, gain, splatLowHalf )

    rotmi   left, pixels, -4
stretch:
    ai      left, left, -UNROLL
    Advance( plane, UNROLL )
    Repeat( UNROLL, StretchBlock )
    brnz    left, stretch
done:
.endfunc
