package mach

// Span is the instructions of a function with an index in [From, To).
type Span struct{ From, To int }

// Extend adds an instruction to spans, which all lie before it.
func Extend(spans []Span, index int) []Span {
	if n := len(spans); n > 0 && spans[n-1].To == index {
		spans[n-1].To++
		return spans
	}
	return append(spans, Span{index, index + 1})
}
