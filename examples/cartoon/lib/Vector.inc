// What the SPU has no one instruction for. Results come first, as in an
// instruction, and may be the same registers as the operands.

.ifndef VECTOR_INC
.set VECTOR_INC, 1

.include "constants.inc"

/**********************************************************************
 * Repetition
 **********************************************************************/

// Calls Body(0) up to Body(n - 1).
.macro Repeat( n, Body )
    .if n > 0
        Repeat( n - 1, Body )
        Body( (n - 1) )
    .endif
.endmacro

// Calls a macro of one argument for each colour.
.macro EachColour( Body )
    Body( red )
    Body( green )
    Body( blue )
.endmacro

// Steps a pointer past the trip's data, whose last quadword is then number -1.
.macro Advance( pointer, quadwords )
    ai      pointer, pointer, 16 * (quadwords)
.endmacro

.macro Load( dst, pointer, quadword )
    lqd     dst, 16 * (quadword)( pointer )
.endmacro

.macro Store( src, pointer, quadword )
    stqd    src, 16 * (quadword)( pointer )
.endmacro

.macro Splat( dst, src, mask )
    shufb   dst, src, src, mask
.endmacro

/**********************************************************************
 * Order, among unsigned bytes
 **********************************************************************/

.macro Min( dst, a, b )
    .localreg greater
    clgtb   greater, a, b
    selb    dst, a, b, greater
.endmacro

.macro Max( dst, a, b )
    .localreg greater
    clgtb   greater, a, b
    selb    dst, b, a, greater
.endmacro

// Leaves the lesser in low and the greater in high.
.macro Order( low, high )
    .localreg swap, least
    clgtb   swap, low, high
    selb    least, low, high, swap
    selb    high, high, low, swap
    mov     low, least
.endmacro

.macro Sort3( low, middle, high )
    Order( low, middle )
    Order( middle, high )
    Order( low, middle )
.endmacro

// Combines three values by Min or Max.
.macro Fold3( Op, dst, a, b, c )
    .localreg partial
    Op( partial, a, b )
    Op( dst, partial, c )
.endmacro

.macro Median3( dst, a, b, c )
    .localreg low, high
    mov     low, a
    mov     high, b
    Order( low, high )
    Min( high, high, c )
    Max( dst, low, high )
.endmacro

// Leaves the Min or Max of a vector's bytes in all of them.
.macro Across( Op, x, bytes )
    .if bytes > 0
        .localreg turned
        rotqbyi turned, x, -(bytes)
        Op( x, x, turned )
        Across( Op, x, (bytes) / 2 )
    .endif
.endmacro

/**********************************************************************
 * Arithmetic on halfwords
 **********************************************************************/

// The even and the odd bytes of a vector, as halfwords.
.macro Even( dst, src )
    rothmi  dst, src, -8
.endmacro

.macro Odd( dst, src )
    andhi   dst, src, 0xff
.endmacro

// The left and the right half of a vector, as halfwords.
.macro Left( dst, src )
    shufb   dst, src, src, widenLeft
.endmacro

.macro Right( dst, src )
    shufb   dst, src, src, widenRight
.endmacro

.macro Absolute( dst, src )
    .localreg negated, positive
    sfhi    negated, src, 0
    cgthi   positive, src, 0
    selb    dst, negated, src, positive
.endmacro

.macro AtMost255( dst, src )
    .localreg over
    cgthi   over, src, 255
    selb    dst, src, byteMax, over
.endmacro

.macro ClampToByte( dst, src )
    .localreg positive
    cgthi   positive, src, 0
    and     dst, src, positive
    AtMost255( dst, dst )
.endmacro

// The low 16 bits of each unsigned product.
.macro Multiply( dst, a, b )
    .localreg evens, odds
    mpyhhu  evens, a, b
    mpyu    odds, a, b
    shufb   dst, evens, odds, weaveHalves
.endmacro

// Multiplies by a small constant, with a shift and an add for each of its bits.
.macro Scale( dst, src, k )
    .if k == 1
        mov     dst, src
    .elif k % 4 == 0
        Scale( dst, src, (k / 4) )
        shlhi   dst, dst, 2
    .elif k % 2 == 0
        Scale( dst, src, (k / 2) )
        ah      dst, dst, dst
    .else
        .localreg rest
        Scale( rest, src, (k - 1) )
        ah      dst, rest, src
    .endif
.endmacro

// sum += k * x
.macro Accumulate( sum, x, k )
    .localreg term
    Scale( term, x, k )
    ah      sum, sum, term
.endmacro

/**********************************************************************
 * Division of words
 **********************************************************************/

// Finds the quotient's bits from the given one down, by trial subtraction.
.macro DivideFrom( bit, quotient, remainder, divisor )
    .localreg trial, tooLarge
    shli    trial, divisor, bit
    clgt    tooLarge, trial, remainder
    andc    trial, trial, tooLarge
    sf      remainder, trial, remainder
    a       quotient, quotient, quotient
    ai      quotient, quotient, 1
    a       quotient, quotient, tooLarge
    .if bit > 0
        DivideFrom( bit - 1, quotient, remainder, divisor )
    .endif
.endmacro

// Divides by a number from 1 to 65535. The quotient must fit in 16 bits.
.macro Divide( quotient, dividend, divisor )
    .localreg remainder : readoptional
    mov     remainder, dividend
    il      quotient, 0
    DivideFrom( 15, quotient, remainder, divisor )
.endmacro

.endif
