// Package spagen builds functions for the SPU of the Cell processor from typed Go
// calls, software-pipelines their loops and writes them as an ELF object.
//
// A generator is a small program, usually run by go generate. It makes a [Module],
// adds a [Func] for each kernel, and ends with [Module.Main]. Ordinary Go is the
// macro language: its functions, loops and generics build families of kernels.
//
// # Values
//
// A [Value] is a virtual register, and never changes. Vectors are named by their
// lanes, as in [F32x4] and [U8x16]; scalars, such as [I32], live in the preferred
// slot. Comparing vectors gives a mask, such as [Mask32x4], and comparing scalars a
// [Cond]. [As] reinterprets bits, and [Quad] has no type at all.
//
// Each instruction is a method named after its mnemonic, on the types where it
// makes sense. The receiver is the first register that it reads, and one that it
// both reads and writes comes last, as with C's intrinsics: a.Fma(b, c) is a*b + c.
// Lane-neutral methods, such as Add, Min and Gt, stand beside them; see [Arith].
// Constants and instructions that read no register are methods of Func.
//
// # Control flow
//
// [Func.Loop], [Func.DoWhile], [Func.While], [Func.Forever] and [Func.If] take Go
// functions as their bodies, which run once, while generating. State that crosses
// trips or branches goes in a [Var]; a pointer moves along with [Ptr.Walk].
//
// # Memory
//
// A [Ptr] loads and stores vectors and scalars. Accesses keep their order unless
// their addresses provably differ, or they are in different memory groups: give
// each array that overlaps no other a [Group], or its loop will be slow.
//
// # Mistakes
//
// What Go's types cannot catch is collected, each with its line and the calls that
// led there, and reported together when the module is compiled. The command
// "spagen vet" finds many without running the generator.
package spagen

//go:generate go run ./internal/methodgen
