package mach

import (
	"cmp"
	"fmt"
	"strings"
)

// Form says how a loop of the code differs from the source's loop, apart from unrolling.
// It is for reports alone: no pass decides anything by it.
type Form struct {
	// Abreast, if more than 1, is the trips of the source that one trip works on side by
	// side: in the lanes of vectors, or for several trips of the loop around it.
	Abreast int `json:",omitempty"`
	// Variant tells apart the loops that a library has made for one of its user's.
	Variant string `json:",omitempty"`
	// Fused names the inner loop that has become one with this. A trip is then that loop's.
	Fused string `json:",omitempty"`
	// Flattened says that a trip has all the trips of an inner loop in it.
	Flattened bool `json:",omitempty"`
	// Peeled is the trips of each run that are made outside the loop, before or after it.
	Peeled int `json:",omitempty"`
	// RarePath marks a loop that runs only the trips which leave the one inside it.
	RarePath bool `json:",omitempty"`
	// Test is the test for overlap that leads to the loop, if there is one. Overlapping marks
	// the copy that runs if that fails.
	Test        *OverlapTest `json:",omitempty"`
	Overlapping bool         `json:",omitempty"`
}

// OverlapTest is what a loop pays for want of a promise, in instructions: those of the
// test, and those of the copy.
type OverlapTest struct{ Own, Copy int }

// Flatten notes that the trips of an inner loop have become part of this one's.
func (f *Form) Flatten(inner Form) { f.Flattened, f.Test = true, cmp.Or(f.Test, inner.Test) }

// Fuse notes that an inner loop, of the given name and place, has become one with this.
func (f *Form) Fuse(inner Form, name string, at Pos) {
	inner.Fused, inner.Test = cmp.Or(inner.Fused, LoopName(name, at)), cmp.Or(f.Test, inner.Test)
	*f = inner
}

// LoopName is what a report calls a loop: its name, or else its line.
func LoopName(name string, at Pos) string {
	if name == "" {
		return fmt.Sprint("line ", at.Line)
	}
	return name
}

// Role tells a loop from the others that come of the same one in the source, as in
// "remainder". It is empty for the usual one.
func (n *Nest) Role() string {
	var roles []string
	if n.Variant != "" {
		roles = append(roles, n.Variant)
	}
	if n.Overlapping {
		roles = append(roles, "overlapping")
	} else if n.Remainder {
		roles = append(roles, "remainder")
	}
	if n.RarePath {
		roles = append(roles, "rare path")
	}
	if n.Fused != "" {
		roles = append(roles, "fused with "+n.Fused)
	}
	return strings.Join(roles, ", ")
}

// SourceTrips is how many trips of the source one trip of the loop makes, at most.
func (n *Nest) SourceTrips() int { return max(n.Unroll, 1) * max(n.Abreast, 1) }
