// The loops of any filter that looks at a pixel and its eight neighbours.
//
// Stencil( name, Column, Combine, blocks ) defines a function. Each quadword of the
// rows above, at and below the output is loaded once, and Column( a, b, c ) may
// change the three in place. Combine( dst ) then finds them in these registers:
//
//      aWest   aHere   aEast
//      bWest   bHere   bEast
//      cWest   cHere   cEast

.ifndef STENCIL_INC
.set STENCIL_INC, 1

.include <vector.inc>

// A Column that leaves the pixels as they are.
.macro Unchanged( a, b, c )
.endmacro

// Steps a pointer to the next row, unless that would take it past the last.
.macro NextRowWithin( row, last, width )
    .localreg atEnd, step
    ceq     atEnd, row, last
    andc    step, width, atEnd
    a       row, row, step
.endmacro

.macro LastRow( last, first, width, height )
    .localreg rows
    ai      rows, height, -1
    mpya    last, rows, width, first
.endmacro

.macro EachRow( Body, argument )
    Body( a, argument )
    Body( b, argument )
    Body( c, argument )
.endmacro

.macro StencilDeclare( r, unused )
    .reg    r##Row, r##Pointer
    .reg    r##Before, r##Here, r##Next
    .reg    r##West, r##East : readoptional
    mov     r##Row, src
.endmacro

.macro StencilStartRow( r, unused )
    mov     r##Pointer, r##Row
    Load( r##Here, r##Pointer, 0 )
.endmacro

// The pixel before the first is the first again.
.macro StencilPadLeft( r, unused )
    Splat( r##Before, r##Here, splatFirstByte )
.endmacro

.macro StencilAdvance( r, blocks )
    Advance( r##Pointer, blocks )
.endmacro

.macro StencilLoad( r, quadword )
    Load( r##Next, r##Pointer, quadword )
.endmacro

.macro StencilSlide( r, eastMask )
    shufb   r##West, r##Before, r##Here, byteBefore
    shufb   r##East, r##Here, r##Next, eastMask
.endmacro

.macro StencilRotate( r, unused )
    mov     r##Before, r##Here
    mov     r##Here, r##Next
.endmacro

// The trip's last n quadwords of output.
.macro StencilBlocks( n, Column, Combine )
    .localreg result
    EachRow( StencilLoad, 1 - (n) )
    Column( aNext, bNext, cNext )
    .if n > 1
        EachRow( StencilSlide, byteAfter )
    .else
        EachRow( StencilSlide, lastEastMask )
    .endif
    Combine( result )
    Store( result, dst, -(n) )
    EachRow( StencilRotate, 0 )
    .if n > 1
        StencilBlocks( n - 1, Column, Combine )
    .endif
.endmacro

.macro Stencil( name, Column, Combine, blocks )
.cfunc void name( uint8_t* dst,
                  const uint8_t* src,
                  int width,
                  int height )
    DeclareConstants
    EachRow( StencilDeclare, 0 )

    .reg    lastRow, blocksInRow
    LastRow( lastRow, src, width, height )
    NextRowWithin( cRow, lastRow, width )
    Splat( blocksInRow, width, splatWord )
    rotmi   blocksInRow, blocksInRow, -4

rows:
    .reg    left
    ai      height, height, -1
    mov     left, blocksInRow
    EachRow( StencilStartRow, 0 )
    Column( aHere, bHere, cHere )
    EachRow( StencilPadLeft, 0 )

pixels:
    ai      left, left, -(blocks)
    Advance( dst, blocks )
    EachRow( StencilAdvance, blocks )

    // The last trip loads from beyond the row, and must not look at it.
    .reg    isLast, lastEastMask
    ceqi    isLast, left, 0
    selb    lastEastMask, byteAfter, byteAfterLast, isLast

    StencilBlocks( blocks, Column, Combine )
    brnz    left, pixels

    mov     aRow, bRow
    mov     bRow, cRow
    NextRowWithin( cRow, lastRow, width )
    brnz    height, rows
.endfunc
.endmacro

.endif
