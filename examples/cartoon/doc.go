// Package cartoon is an image filter in a thousand lines of SPA source, written as
// such code was in 2010: libraries of macros and constants, Windows include paths,
// and a makefile. Start at cartoon.spa, and build it with make.
//
// Its test runs each stage in the simulator beside the same stage in plain Go.
package cartoon
