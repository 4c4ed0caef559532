// Package vec turns a scalar loop into SIMD code, inside a function of the builder.
//
// The body of [For] says what one trip does to single elements. It reads and writes
// arrays with [Load] and [Store] at an [Index] of the form a*i + b*j + c, and
// computes with [Expr]. Neighbouring trips then run in the lanes of vectors, and
// every result has the bits that the scalar loop would give on an SPU.
// [Map] puts an Expr through any pure function of the builder, such as those of vmath.
// [Gather] and [Scatter] take indices from data, and [Loop.If] makes stores conditional.
//
// An array is a pointer of the builder, aligned to its elements. Any length and any
// such alignment is right: no byte outside the elements written changes, and no
// quadword without one of them is stored to. [spagen.Ptr.Aligned] saves the code
// for the other alignments.
//
// Arrays that may overlap are tested before the loop, and a scalar loop runs if they do.
// Memory groups save that test and that loop. A loop whose trips cannot run side by side
// through one pointer is a mistake of the module, which names the two accesses.
package vec

// The work goes in four steps, in these files:
//
//	record    what the user wrote           loop, index, expr, integer, node, access, var,
//	                                        convert, map, branch, indexed
//	schedule  an order that is safe         depend, schedule, overlap
//	plan      a graph of vectors, costed    plan, pack, load, store, merge, reduce, inner, vector, network, cost
//	emit      calls to the builder          emit, kind
