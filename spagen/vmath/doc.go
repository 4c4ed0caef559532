// Package vmath is mathematical functions for the builder: division and roots, rounding,
// trigonometry, powers and logarithms, half floats, and small vectors and matrices.
//
// A call such as vmath.Sin(x) adds straight code to the function that x belongs to. It has
// no branch and no load, so it is pipelined with the loop around it, and can go in vec.Map.
// Each function takes a vector or a scalar, and gives the same bits for both.
//
// # Singles
//
// The SPU's singles have no infinity, no NaN and no denormals, and its arithmetic
// truncates. "The largest number" below is the one with all bits set but the sign, about
// 2^129, at which that arithmetic saturates. Outside its domain a function never traps, and
// never disturbs another lane. Functions whose names start with Fast have about 12 bits.
//
// # Figures
//
// An error in ulps is the distance from the true result, in units of the last place of a
// float of that size. Cycles are simulated, for each vector of the loop
// out[i] = f(a[i], b[i]) at level 3, with its loads and stores.
package vmath

//go:generate go run ./internal/fit
