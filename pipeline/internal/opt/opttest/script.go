package opttest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Script is the text of a random program in the making, and the source of its choices.
type Script struct {
	*rand.Rand
	strings.Builder
	labels int
}

// Line adds a line.
func (s *Script) Line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// Pick is one of the choices.
func (s *Script) Pick(choices ...string) string { return PickFrom(s.Rand, choices...) }

// Label is a name that it has not given before.
func (s *Script) Label() string {
	s.labels++
	return fmt.Sprint("label", s.labels)
}
