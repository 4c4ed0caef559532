// The strength of the gradient: |gx| + |gy|, scaled and limited to 255.

.include "..\lib\stencil.inc"

.ifdef SCHARR
    .set EDGE_CORNER, 3
    .set EDGE_SIDE, 10
    .set EDGE_SHIFT, 3
.else
    .set EDGE_CORNER, 1
    .set EDGE_SIDE, 2
    .set EDGE_SHIFT, 1
.endif

// to - from, in halfwords.
.macro Rise( Half, dst, from, to )
    .localreg start
    Half( start, from )
    Half( dst, to )
    sfh     dst, start, dst
.endmacro

// The size of one component, from the corners' share and the rise through the centre.
.macro Component( dst, corners, side )
    Scale( dst, corners, EDGE_CORNER )
    Accumulate( dst, side, EDGE_SIDE )
    Absolute( dst, dst )
.endmacro

// The two diagonals give the corners' share of both components.
.macro GradientHalf( Half, dst )
    .localreg falling, rising, corners, side, gy
    Rise( Half, falling, aWest, cEast )
    Rise( Half, rising, cWest, aEast )

    Rise( Half, side, bWest, bEast )
    ah      corners, falling, rising
    Component( dst, corners, side )

    Rise( Half, side, aHere, cHere )
    sfh     corners, rising, falling
    Component( gy, corners, side )

    ah      dst, dst, gy
    rothmi  dst, dst, -EDGE_SHIFT
    AtMost255( dst, dst )
.endmacro

.macro Gradient( dst )
    .localreg first, second
    GradientHalf( Left, first )
    GradientHalf( Right, second )
    shufb   dst, first, second, narrowLow
.endmacro

Stencil( cartoonEdges, Unchanged, Gradient, UNROLL / 2 )
