package bytemap

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Layer is the bytes of a shuffle that come from one source, rotated by one
// distance within their words. The even pipe can make each layer, and select among them.
type Layer struct {
	From *ir.Value // nil for constant bytes
	Left int32     // bytes
	Mask [16]byte
	Fill [16]byte // the constant bytes
}

// Layers splits a map that moves no byte out of its word, or else returns nil.
func (m *Map) Layers() (layers []Layer) {
	for i, p := range m {
		l := Layer{From: p.From}
		if p.From != nil {
			if l.Left = int32(int(p.N)-i) & 3; int(p.N)/4 != i/4 {
				return nil
			}
		}
		at := slices.IndexFunc(layers, func(k Layer) bool { return k.From == l.From && k.Left == l.Left })
		if at < 0 {
			at, layers = len(layers), append(layers, l)
		}
		if layers[at].Mask[i] = 0xff; p.From == nil {
			layers[at].Fill[i] = p.N
		}
	}
	return layers
}

// EvenCost is the instructions that the even pipe needs for m, or 0 if it cannot.
func (m *Map) EvenCost() int {
	layers := m.Layers()
	cost := max(len(layers)-1, 0)
	for _, l := range layers {
		if l.Left != 0 {
			cost++
		}
	}
	if len(layers) == 2 && cost == 2 && m.isElementShift() {
		return 1
	}
	return cost
}

// isElementShift reports whether m shifts words by whole bytes, or halfwords by one.
func (m *Map) isElementShift() bool {
	for _, s := range [...]struct{ size, left int }{{4, 1}, {4, 2}, {4, 3}, {4, -1}, {4, -2}, {4, -3}, {2, 1}, {2, -1}} {
		same := true
		for i, p := range m {
			at := i%s.size + s.left
			same = same && (p == Pick{}) == (at < 0 || at >= s.size) && (p.From == nil || int(p.N) == i+s.left)
		}
		if same {
			return true
		}
	}
	return false
}
