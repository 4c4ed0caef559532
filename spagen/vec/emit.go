package vec

import (
	"maps"
	"slices"

	"github.com/spagen/spu/spagen"
)

// emit adds the loop to its function.
func (s *schedule) emit() {
	s.f.If(s.outer.count.Cgti(0).Likely(), func() {
		if doubts := s.doubts(); len(doubts) > 0 {
			s.f.If(s.isSafe(doubts).Likely(), s.emitVectors).Else(s.inSourceOrder().plan(false, false).named("scalar").emit)
		} else {
			s.emitVectors()
		}
	})
}

// emitVectors adds the vector loop. Where realigning would slow it down, arrays that turn out
// to be aligned get a second loop without that.
func (s *schedule) emitVectors() {
	const minGain = 8 // the inverse of the share of the cost that must be saved
	general, unknown := s.bestPlan(false), s.arraysOfUnknownAlignment()
	if len(unknown) > 0 {
		if aligned := s.bestPlan(true); (general.cost()-aligned.cost())*minGain > general.cost() {
			addresses := s.f.U32(0)
			for _, a := range unknown {
				addresses = addresses.Or(a.bytes.Addr())
			}
			s.f.If(addresses.Andi(quadBytes-1).IsZero(), aligned.named("aligned").emit).Else(general.named("unaligned").emit)
			return
		}
	}
	general.emit()
}

func (s *schedule) arraysOfUnknownAlignment() []*array {
	return slices.DeleteFunc(slices.Clone(s.arrays), func(a *array) bool {
		_, known := a.bytes.Misalignment()
		return known || !s.walks(a)
	})
}

// walks reports whether an array has different elements in different lanes.
func (l *Loop) walks(a *array) bool {
	return slices.ContainsFunc(l.accesses, func(x *access) bool { return x.array == a && x.i != 0 })
}

// emitter is a point in the code being built.
type emitter struct {
	f            *spagen.Func
	lanes        int
	written      []spagen.Group // of the arrays that are stored to
	outer, inner *spagen.Loop
	values       map[*vector]spagen.Quad
	partials     map[*reduction]*spagen.Accumulator[spagen.Quad]

	active spagen.I32 // how many lanes hold trips of the scalar loop: at least 1
	full   bool       // all are sure to
}

// emit builds the loop, for a count above zero. Every trip computes all its lanes, as
// loads cannot fault. The last one leaves before its stores, for a masked form of them:
//
//	for {
//		loads and arithmetic
//		if this is the last trip { ending, for the active lanes; break }
//		ending
//	}
func (p *plan) emit() {
	f, n := p.f, p.outer.count
	e := &emitter{
		f: f, lanes: p.lanes, active: f.I32(int32(p.lanes)), full: true,
		values: map[*vector]spagen.Quad{}, partials: map[*reduction]*spagen.Accumulator[spagen.Quad]{},
	}
	for _, a := range p.arrays {
		if a.firstStore != nil {
			e.written = append(e.written, a.bytes.Groups()...)
		}
	}
	e.run(p.before)
	if count, constant := n.Constant(); constant && int(count)%p.lanes == 0 && !p.lags || p.isScalar() {
		if constant {
			n = f.I32(count >> p.logLanes())
		}
		f.Loop(n, func(l *spagen.Loop) {
			l.StandsFor(p.lanes, p.variant)
			if e.outer = l; p.isScalar() {
				l.Unroll(1)
			}
			e.run(p.body)
			e.run(p.ending)
		})
	} else {
		left, rest := spagen.NewVar(n.Ai(-1).ShiftRight(p.logLanes()).Ai(1)), n.Ai(-1).Andi(p.lanes-1).Ai(1)
		f.Forever(func(l *spagen.Loop) {
			l.StandsFor(p.lanes, p.variant)
			left.Set(left.Get().Ai(-1))
			isLast, all := left.Get().IsZero(), e.active
			e.outer, e.full, e.active = l, false, spagen.Select(isLast, rest, all)
			e.run(p.body)
			f.If(isLast.Unlikely(), func() {
				e := e.nested()
				e.active = rest
				e.run(p.ending)
				l.Break()
			})
			e.full, e.active = true, all
			e.run(p.ending)
		})
	}
	e.run(p.after)
}

func (e *emitter) run(steps []step) {
	for _, s := range steps {
		s(e)
	}
}

// nested is an emitter for a branch or a loop, whose values end with it.
func (e *emitter) nested() *emitter {
	inner := *e
	inner.values = maps.Clone(e.values)
	return &inner
}

func (e *emitter) value(v *vector) spagen.Quad {
	q, done := e.values[v]
	if done {
		return q
	}
	args := e.all(v.args)
	e.f.Module().At(v.site, func() {
		if v.picks != nil {
			q = v.shuffle(e.f, args)
		} else {
			q = v.emit(e, args)
		}
		if v.holds != nil {
			v.holds.name(q)
		}
	})
	e.values[v] = q
	return q
}

func (e *emitter) all(vectors []*vector) []spagen.Quad {
	quads := make([]spagen.Quad, len(vectors))
	for i, v := range vectors {
		quads[i] = e.value(v)
	}
	return quads
}

// mask marks the bytes that active lanes own. It is not needed if that is all of them.
func (e *emitter) mask(o owners) (mask spagen.Quad, needed bool) {
	if last := slices.Max(o[:]); last == 0 || e.full && last != nobody {
		return mask, false
	}
	return e.active.Low8().Splat().Quad().Cgtb(e.f.I8x16(o[:]...).Quad()), true
}

// ifActive emits what only an active lane may do.
func (e *emitter) ifActive(lane int, then func()) {
	if e.full || lane == 0 {
		then()
	} else {
		e.f.If(e.active.Cgti(lane), then)
	}
}
