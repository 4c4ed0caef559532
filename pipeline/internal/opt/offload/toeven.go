package offload

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/ir"
)

// shuffleTrades finds the shuffles that the even pipe can do, or help with.
func (o *offloader) shuffleTrades() (trades []trade) {
	var shuffles []*ir.Value
	maps := map[*ir.Value]*bytemap.Map{}
	for _, v := range o.values() {
		if m, ok := bytemap.Of(v); ok && v.Op == isa.SHUFB && m.EvenCost() != 1 {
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
		if m := maps[v]; m != nil && m.EvenCost() > 0 && m.EvenCost() <= 3 {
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
func (o *offloader) relayTrade(inner *ir.Value, its *bytemap.Map, outer *ir.Value, m *bytemap.Map) (trade, bool) {
	var (
		taken [16]*ir.Value
		mask  [16]byte
	)
	moved := *m
	for i, p := range m {
		if p.From != inner {
			continue
		}
		source := its[p.N]
		if moved[i] = source; source.From == nil {
			continue
		}
		if taken[source.N] != nil && taken[source.N] != source.From {
			return trade{}, false
		}
		if taken[source.N], moved[i].From = source.From, inner; source.From == inner.Args[1] {
			mask[source.N] = 0xff
		}
	}
	return trade{gain: 1, cost: 1, make: func() {
		o.become(inner, isa.SELB, 0, inner.Args[0], inner.Args[1], o.constant(isa.QuadFromBytes(mask)))
		o.become(outer, isa.SHUFB, 0, outer.Args[0], outer.Args[1], o.constant(moved.Control(outer.Args[0], outer.Args[1])))
	}}, true
}

// exchangeTrade serves two shuffles of the same sources, each of which leaves one
// source in place where the other moves a byte, as in a transposition. One shuffle
// moves the bytes for both, and each selects its own.
func (o *offloader) exchangeTrade(u *ir.Value, um *bytemap.Map, v *ir.Value, vm *bytemap.Map) (trade, bool) {
	a, b := u.Args[0], u.Args[1]
	for _, stays := range [...][2]*ir.Value{{a, b}, {b, a}} {
		moved, fits := *um, true
		var masks [2][16]byte
		for i := range moved {
			if um[i] != (bytemap.Pick{From: stays[0], N: byte(i)}) {
				masks[0][i] = 0xff
			}
			if vm[i] != (bytemap.Pick{From: stays[1], N: byte(i)}) {
				fits = fits && (masks[0][i] == 0 || um[i] == vm[i])
				masks[1][i], moved[i] = 0xff, vm[i]
			}
		}
		if fits {
			first, second, control := isa.QuadFromBytes(masks[0]), isa.QuadFromBytes(masks[1]), moved.Control(a, b)
			return trade{gain: 1, cost: 2, constants: []isa.Quad{first}, make: func() {
				both := o.before(u, isa.SHUFB, 0, a, b, o.constant(control))
				o.become(u, isa.SELB, 0, stays[0], both, o.constant(first))
				o.become(v, isa.SELB, 0, stays[1], both, o.constant(second))
			}}, true
		}
	}
	return trade{}, false
}

func (o *offloader) layerTrade(v *ir.Value, m *bytemap.Map) trade {
	layers := m.Layers()
	return trade{gain: 1, cost: m.EvenCost(), constants: []isa.Quad{isa.QuadFromBytes(layers[len(layers)-1].Mask)}, make: func() {
		var result *ir.Value
		for _, l := range layers {
			part := l.From
			if part == nil {
				part = o.constant(isa.QuadFromBytes(l.Fill))
			} else if l.Left != 0 {
				part = o.before(v, isa.ROTI, 8*l.Left, part)
			}
			if result != nil {
				part = o.before(v, isa.SELB, 0, result, part, o.constant(isa.QuadFromBytes(l.Mask)))
			}
			result = part
		}
		o.become(v, result.Op, result.Imm, result.Args...)
	}}
}
