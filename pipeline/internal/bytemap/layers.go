package bytemap

import (
	"cmp"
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
	if len(layers) == 2 && cost == 2 { // perhaps a shift, which brings in its own zeros
		source := cmp.Or(layers[0].From, layers[1].From)
		if _, ok := Shuffle(m.Control(source, source).Bytes()).InEvenPipe(); ok && (layers[0].From == nil || layers[1].From == nil) {
			return 1
		}
	}
	return cost
}
