package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A layer is the bytes of a shuffle that come from one source, rotated by one
// distance within their words. The even pipe can make each layer, and select among them.
type layer struct {
	from *ir.Value // nil for constant bytes
	left int32     // bytes
	mask [16]byte
	fill [16]byte // the constant bytes
}

// layers splits a map that moves no byte out of its word, or else returns nil.
func (m *byteMap) layers() (layers []layer) {
	for i, p := range m {
		l := layer{from: p.from}
		if p.from != nil {
			if l.left = int32(int(p.n)-i) & 3; int(p.n)/4 != i/4 {
				return nil
			}
		}
		at := slices.IndexFunc(layers, func(k layer) bool { return k.from == l.from && k.left == l.left })
		if at < 0 {
			at, layers = len(layers), append(layers, l)
		}
		if layers[at].mask[i] = 0xff; p.from == nil {
			layers[at].fill[i] = p.n
		}
	}
	return layers
}

// evenCost is the instructions that the even pipe needs for m, or 0 if it cannot.
func (m *byteMap) evenCost() int {
	layers := m.layers()
	cost := max(len(layers)-1, 0)
	for _, l := range layers {
		if l.left != 0 {
			cost++
		}
	}
	if len(layers) == 2 && cost == 2 && m.isElementShift() {
		return 1
	}
	return cost
}

// isElementShift reports whether m shifts words by whole bytes, or halfwords by one.
func (m *byteMap) isElementShift() bool {
	for _, s := range [...]struct{ size, left int }{{4, 1}, {4, 2}, {4, 3}, {4, -1}, {4, -2}, {4, -3}, {2, 1}, {2, -1}} {
		same := true
		for i, p := range m {
			at := i%s.size + s.left
			same = same && (p == pick{}) == (at < 0 || at >= s.size) && (p.from == nil || int(p.n) == i+s.left)
		}
		if same {
			return true
		}
	}
	return false
}

// shuffleTrades finds the shuffles that the even pipe can do, or help with.
func (o *offloader) shuffleTrades() (trades []trade) {
	var shuffles []*ir.Value
	maps := map[*ir.Value]*byteMap{}
	for _, v := range o.values() {
		if m, ok := byteMapOf(v); ok && v.Op == isa.SHUFB && m.evenCost() != 1 {
			shuffles, maps[v] = append(shuffles, v), &m
		}
	}
	soleUser, waiting := o.soleUsers(), map[[2]*ir.Value]*ir.Value{}
	take := func(t trade, ok bool, values ...*ir.Value) bool {
		if ok {
			trades = append(trades, t)
			for _, v := range values {
				delete(maps, v)
			}
		}
		return ok
	}
	for _, v := range shuffles {
		m, user := maps[v], soleUser[v]
		if m != nil && maps[user] != nil {
			t, ok := o.relayTrade(v, m, user, maps[user])
			take(t, ok, v, user)
		}
	}
	for _, v := range shuffles {
		sources := [2]*ir.Value{v.Args[0], v.Args[1]}
		if sources[0].ID > sources[1].ID {
			slices.Reverse(sources[:])
		}
		if twin := waiting[sources]; maps[v] != nil && maps[twin] != nil {
			t, ok := o.exchangeTrade(twin, maps[twin], v, maps[v])
			take(t, ok, twin, v)
		}
		waiting[sources] = v
	}
	for _, v := range shuffles {
		if m := maps[v]; m != nil && m.evenCost() > 0 && m.evenCost() <= 3 {
			trades = append(trades, o.layerTrade(v, m))
		}
	}
	return trades
}

// soleUsers maps each value of the loop that one instruction uses to that instruction.
func (o *offloader) soleUsers() map[*ir.Value]*ir.Value {
	users := map[*ir.Value]*ir.Value{}
	for _, v := range o.values() {
		for _, a := range v.Args {
			n := int32(0)
			for _, b := range v.Args {
				if b == a {
					n++
				}
			}
			if o.uses[a.ID] == n {
				users[a] = v
			}
		}
	}
	return users
}

// relayTrade makes a shuffle that only feeds another into a select, and leaves all
// the moving to the second. That works unless it needs the same byte of both sources.
func (o *offloader) relayTrade(inner *ir.Value, its *byteMap, outer *ir.Value, m *byteMap) (trade, bool) {
	var (
		taken [16]*ir.Value
		mask  [16]byte
	)
	moved := *m
	for i, p := range m {
		if p.from != inner {
			continue
		}
		source := its[p.n]
		if moved[i] = source; source.from == nil {
			continue
		}
		if taken[source.n] != nil && taken[source.n] != source.from {
			return trade{}, false
		}
		if taken[source.n], moved[i].from = source.from, inner; source.from == inner.Args[1] {
			mask[source.n] = 0xff
		}
	}
	return trade{gain: 1, cost: 1, make: func() {
		o.become(inner, isa.SELB, 0, inner.Args[0], inner.Args[1], o.constant(isa.QuadFromBytes(mask)))
		o.become(outer, isa.SHUFB, 0, outer.Args[0], outer.Args[1], o.constant(moved.control(outer.Args[0], outer.Args[1])))
	}}, true
}

// exchangeTrade serves two shuffles of the same sources, each of which leaves one
// source in place where the other moves a byte, as in a transposition. One shuffle
// moves the bytes for both, and each selects its own.
func (o *offloader) exchangeTrade(u *ir.Value, um *byteMap, v *ir.Value, vm *byteMap) (trade, bool) {
	a, b := u.Args[0], u.Args[1]
	for _, stays := range [...][2]*ir.Value{{a, b}, {b, a}} {
		moved, fits := *um, true
		var masks [2][16]byte
		for i := range moved {
			if um[i] != (pick{stays[0], byte(i)}) {
				masks[0][i] = 0xff
			}
			if vm[i] != (pick{stays[1], byte(i)}) {
				fits = fits && (masks[0][i] == 0 || um[i] == vm[i])
				masks[1][i], moved[i] = 0xff, vm[i]
			}
		}
		if fits {
			first, second, control := isa.QuadFromBytes(masks[0]), isa.QuadFromBytes(masks[1]), moved.control(a, b)
			return trade{gain: 1, cost: 2, constants: []isa.Quad{first}, make: func() {
				both := o.before(u, isa.SHUFB, 0, a, b, o.constant(control))
				o.become(u, isa.SELB, 0, stays[0], both, o.constant(first))
				o.become(v, isa.SELB, 0, stays[1], both, o.constant(second))
			}}, true
		}
	}
	return trade{}, false
}

func (o *offloader) layerTrade(v *ir.Value, m *byteMap) trade {
	layers := m.layers()
	return trade{gain: 1, cost: m.evenCost(), constants: []isa.Quad{isa.QuadFromBytes(layers[len(layers)-1].mask)}, make: func() {
		var result *ir.Value
		for _, l := range layers {
			part := l.from
			if part == nil {
				part = o.constant(isa.QuadFromBytes(l.fill))
			} else if l.left != 0 {
				part = o.before(v, isa.ROTI, 8*l.left, part)
			}
			if result != nil {
				part = o.before(v, isa.SELB, 0, result, part, o.constant(isa.QuadFromBytes(l.mask)))
			}
			result = part
		}
		o.become(v, result.Op, result.Imm, result.Args...)
	}}
}
