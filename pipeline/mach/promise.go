package mach

// Promise is something that the source promised about memory, in a form that a
// simulator can watch. While the program stays among the instructions [From, To),
// or in what they call, no two runs of these accesses touch one quadword, unless
// both are loads, or they have a Base or one of their Groups in common.
type Promise struct {
	From, To int
	Accesses []Access
}

// Access is the load or store at Index.
type Access struct {
	Index  int
	Base   int // the same for accesses through one pointer, which the compiler orders itself
	Groups []string
}
