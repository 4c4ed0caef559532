package mach

// Nest is the body of a function or of one of its loops, with the loops in it. Its
// cycles come from the final code and the machine model, and leave out instruction
// fetch, waits on channels, and what is called.
//
// A run takes the cycles of the paths that it follows, and those of its inner loops'
// trips. So a call of a function with one simple loop takes Cycles + trips × Trip.
type Nest struct {
	Name string // of a loop, if the source has one
	Pos  Pos
	// Library names the library function that wrote all of it, such as "dma.Program".
	Library string `json:",omitempty"`
	// Unroll, if more than 1, is the trips of the source in one of this loop's. Remainder
	// marks a loop for the trips that such a one leaves over.
	Unroll    int       `json:",omitempty"`
	Remainder bool      `json:",omitempty"`
	Rewrites  []Rewrite `json:",omitempty"` // of an outer loop
	Form
	// Loop is the report on an innermost loop, which is also among Func.Loops.
	Loop  *Loop  `json:"-"`
	Spans []Span `json:"-"` // of a loop, with its prolog, its epilog and the loops in it

	// Paths are the ways through the function, or round the loop. Those that enter the
	// most loops come first. More says that there are too many to list them all.
	Paths []Path
	More  bool `json:",omitempty"`
	// Entry is the cycles that a run of a loop takes beyond those of its trips: filling and
	// draining the pipeline, and a mispredicted exit. Its parent's paths include them.
	Entry int
	Inner []*Nest `json:",omitempty"`
}

// Nest is the loop as a part of a function's tree, as yet without its paths.
func (l *Loop) Nest() *Nest {
	return &Nest{Name: l.Name, Pos: l.Pos, Unroll: l.Unroll, Remainder: l.Remainder, Form: l.Form, Loop: l}
}

// Path is one way through a Nest.
type Path struct {
	Cycles      int
	Mispredicts int
	Usual       bool  `json:",omitempty"` // the hints and the layout expect it
	Calls       int   `json:",omitempty"`
	Loops       []int `json:",omitempty"` // that it enters, as indices of Inner
	Through     []Pos `json:",omitempty"` // a line for each stretch or exit that some other path avoids
}

// Trip is Loop.Cycles before rounding, which a kernel that is written out several times
// may need. It is 0 for a loop whose trips differ.
func (n *Nest) Trip() float64 {
	switch l := n.Loop; {
	case l == nil:
		return 0
	case l.Pipelined && l.Copies > 1 && len(n.Paths) == 1:
		return float64(n.Paths[0].Cycles) / float64(l.Copies)
	default:
		return float64(l.Cycles)
	}
}

// Each calls visit for n and every loop in it, an outer one first. A nil Nest has none.
func (n *Nest) Each(visit func(*Nest)) {
	if n == nil {
		return
	}
	visit(n)
	for _, inner := range n.Inner {
		inner.Each(visit)
	}
}
