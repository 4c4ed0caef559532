// Filters that rank or compare a pixel's neighbours.

.include "..\lib\stencil.inc"

/**********************************************************************
 * Median
 **********************************************************************/

// With each column sorted, the median of nine is the median of the greatest low,
// the median middle and the least high. Three pixels share each column's sort.
.macro MedianOfSorted( dst )
    .localreg low, middle, high
    Fold3( Max, low, aWest, aHere, aEast )
    Median3( middle, bWest, bHere, bEast )
    Fold3( Min, high, cWest, cHere, cEast )
    Median3( dst, low, middle, high )
.endmacro

Stencil( cartoonMedian, Sort3, MedianOfSorted, UNROLL )

/**********************************************************************
 * Thicken: the greatest of nine
 **********************************************************************/

.macro GreatestInColumn( a, b, c )
    Fold3( Max, b, a, b, c )
.endmacro

.macro GreatestInRow( dst )
    Fold3( Max, dst, bWest, bHere, bEast )
.endmacro

Stencil( cartoonThicken, GreatestInColumn, GreatestInRow, UNROLL )

/**********************************************************************
 * Sharpen: a pixel, plus its distance from the mean of the four beside it
 **********************************************************************/

.macro Subtract( Half, sum, x )
    .localreg wide
    Half( wide, x )
    sfh     sum, wide, sum
.endmacro

.macro SharpenHalf( Half, dst )
    Half( dst, bHere )
    shlhi   dst, dst, 3
    Subtract( Half, dst, aHere )
    Subtract( Half, dst, bWest )
    Subtract( Half, dst, bEast )
    Subtract( Half, dst, cHere )
    rotmahi dst, dst, -2
    ClampToByte( dst, dst )
.endmacro

.macro Sharpen( dst )
    .localreg first, second
    SharpenHalf( Left, first )
    SharpenHalf( Right, second )
    shufb   dst, first, second, narrowLow
.endmacro

Stencil( cartoonSharpen, Unchanged, Sharpen, UNROLL )
