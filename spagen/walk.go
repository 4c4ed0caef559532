package spagen

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// walk is a word that a loop moves on by the same amount after each trip.
type walk struct {
	start  *ir.Value
	step   int32
	stride *ir.Value // in place of step

	now, next, final *ir.Value
}

func (l *Loop) newWalk(start *ir.Value, step int32, stride *ir.Value) *walk {
	w := &walk{start: start, step: step, stride: stride, now: l.header.Add(l.f.ir.NewValue(ir.Phi, l.f.b.Pos))}
	w.now.Name = start.Name
	l.walks = append(l.walks, w)
	return w
}

func (w *walk) advance(l *Loop) {
	b, stride := l.f.b, w.stride
	b.Pos = w.now.Pos
	if stride == nil && !isa.ImmS10.Range().Contains(int64(w.step)) {
		stride = l.constant(w.step)
	}
	if stride == nil {
		w.next = b.Inst(isa.AI, w.step, w.now)
	} else {
		w.next = b.Inst(isa.A, 0, w.now, stride)
	}
	w.next.Name, w.now.Args = w.now.Name, []*ir.Value{w.start, w.next}
}

// constant makes a word ahead of the loop.
func (l *Loop) constant(n int32) *ir.Value {
	return l.before.Add(l.f.ir.NewConst(isa.Splat(uint32(n)), l.f.b.Pos))
}

// after is the walk's value once the loop is left, by whichever way.
func (w *walk) after(l *Loop) reg {
	if w.final == nil {
		w.final = l.exit.Add(l.f.ir.NewValue(ir.Phi, l.f.b.Pos))
		w.final.Name = w.now.Name
		for _, from := range l.exit.Preds {
			arg := w.now
			switch from {
			case l.guard:
				arg = w.start
			case l.latch:
				arg = w.next
			}
			w.final.Args = append(w.final.Args, arg)
		}
	}
	return reg{v: w.final, scope: l.outer}
}

// Index is the number of trips done so far: 0 in the first. It can also be called
// after the loop, where a trip that Break cut short does not count.
func (l *Loop) Index() I32 {
	f := l.f.enter()
	if l.index == nil {
		l.index = l.newWalk(l.entryZero(), 1, nil)
		f.name(l.index.now)
		if l.inner.closed {
			w := l.index
			w.next = l.latch.Add(f.ir.NewInst(isa.AI, 1, f.b.Pos, w.now))
			w.now.Args = []*ir.Value{w.start, w.next}
		}
	}
	if l.inner.closed {
		return I32{reg: l.index.after(l)}
	}
	return wrap[I32](reg{v: l.index.now, scope: l.inner})
}

// entryZero is a zero that the way round the loop has, too.
func (l *Loop) entryZero() *ir.Value {
	if l.guard == nil {
		return l.constant(0)
	}
	zero := l.f.ir.NewConst(isa.Quad{}, l.f.b.Pos)
	zero.Block, l.guard.Values = l.guard, slices.Insert(l.guard.Values, len(l.guard.Values)-1, zero)
	return zero
}

// Walk gives a pointer that is p in the loop's first trip, and n elements further
// in each one after. Call it in the loop's body, on a pointer that is known before
// the loop.
func (p Ptr[T]) Walk(l *Loop, n int) Ptr[T] {
	if !l.isMade(p.reg) || !l.inside("Walk") {
		return p
	}
	return wrap[Ptr[T]](l.walkPointer(p.reg, int32(l.f.offset(n, typeOf[T]().Size())), nil))
}

// WalkBytes is [Ptr.Walk] for a stride, in bytes, that is known only at run time.
// It must be known before the loop too.
func (p Ptr[T]) WalkBytes(l *Loop, stride Word) Ptr[T] {
	if !l.isMade(p.reg) || !l.inside("WalkBytes") {
		return p
	}
	return wrap[Ptr[T]](l.walkPointer(p.reg, 0, l.invariant(registerOf(stride), "stride")))
}

func (l *Loop) walkPointer(p reg, step int32, stride *ir.Value) reg {
	start := l.invariant(p, "pointer")
	i := slices.IndexFunc(l.walks, func(w *walk) bool { return w.start == start && w.step == step && w.stride == stride })
	if i < 0 {
		i = len(l.walks)
		l.newWalk(start, step, stride)
	}
	now, from := l.walks[i].now, p.addressOr(p.v)
	l.f.name(now)
	at := &address{groups: from.groups, base: now, skew: now}
	if stride == nil && step%quadBytes == 0 {
		at.skew, at.skewOffset = l.hoist(from.skew), from.skewOffset
	}
	return reg{v: now, scope: l.inner, address: at}
}

// invariant checks that a value is the same in every trip, and gives it as made
// before the loop.
func (l *Loop) invariant(r reg, what string) *ir.Value {
	v := l.f.use(r)
	if before := l.hoist(v); before != nil {
		return before
	}
	if v == r.v {
		l.f.errorf("the %s of a walk must be known before the loop, and %s is not", what, describe(v.Name, v.Pos))
	}
	return v
}

// hoist repeats ahead of the loop what the body has computed from constants and
// older values alone. It gives nil for anything else.
func (l *Loop) hoist(v *ir.Value) *ir.Value {
	if v == nil || v.Block.ID < l.header.ID { // the body's blocks are made after its header
		return v
	}
	if before, known := l.hoisted[v]; known {
		return before
	}
	var before *ir.Value
	if v.Kind == ir.Const || v.Kind == ir.StackArray || v.Kind == ir.PICOffset || v.Kind == ir.Inst && v.Op.Pure() && !v.Op.Float() {
		args := make([]*ir.Value, len(v.Args))
		for i, a := range v.Args {
			args[i] = l.hoist(a)
		}
		if !slices.Contains(args, nil) {
			before = l.before.Add(l.f.ir.CloneValue(v, args...))
		}
	}
	l.hoisted[v] = before
	return before
}

// After is where the walk that began at p stands once its loop has ended: one step
// further for each whole trip.
func (p Ptr[T]) After(l *Loop) Ptr[T] {
	if !l.isMade(p.reg) {
		return p
	}
	f := l.f.enter()
	start := f.use(p.reg)
	walks := slices.DeleteFunc(slices.Clone(l.walks), func(w *walk) bool { return w.start != start })
	switch {
	case !l.inner.closed:
		f.errorf("After is used inside its loop")
	case len(walks) != 1:
		f.errorf("After needs a pointer that the loop at %s walks once, and it walks this one %d times", l.info.Pos, len(walks))
	default:
		return Ptr[T]{reg: walks[0].after(l).in(p.groups())}
	}
	return p
}
