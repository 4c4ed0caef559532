package mach

// Contract is what a simulator needs to hold a caller to what the source promised, and
// the code to what the source does.
type Contract struct {
	AlignedParams []int // the parameters that must be multiples of 16

	// InSourceOrder is set at level 0, as are the fields below.
	InSourceOrder  bool
	Promises       []Promise
	Counts         []Count
	Aligned        []int // the accesses whose addresses must be multiples of 16
	ReadsUndefined bool  // it may read a register that it has not written
}

// Promise is something that the source promised about memory, in a form that a
// simulator can watch. While the program stays among the instructions [From, To),
// or in what they call, no two runs of these accesses touch one quadword, unless
// both are loads, or they have a Pointer or one of their Groups in common, or a Base in
// one trip.
type Promise struct {
	From, To int
	Accesses []Access
}

// Access is the load or store at Index.
type Access struct {
	Index   int
	Pointer int // unless 0, the same for accesses through one pointer, whose order is always kept
	Base    int // the same for addresses that differ by a constant
	// Trip, unless 0, is the index after the first instruction of the loop that changes the Base.
	Trip   int
	Groups []string
}

// Count is what the source promised of a loop's trips. Places are indices of instructions.
type Count struct {
	Min, Max int // a Max of 0 is no bound
	Top      int // starts each trip
	Outer    int // comes between any two runs: the top of the loop around, or of the function
	Close    int // stands for the loop in a message
	// Guard, unless 0, is the index after an instruction that has the loop's count in RA,
	// before the first trip.
	Guard int
}
