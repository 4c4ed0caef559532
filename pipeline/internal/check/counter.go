package check

// An exit test may be replaced by a multiple of it, and may be run for trips before
// the first. In arithmetic that wraps, neither is always right, so both rest on the
// checker's one axiom: in a loop that has one exit and walks a pointer by a constant
// step, neither that pointer nor the counter travels 2 GiB. The local store has
// 256 KiB. A test that is n trips from zero, and moves no faster than they do, is
// then zero just when n is.

// walk is what the axiom needs to know of a loop.
type walk struct {
	step    int64 // of the exit test, in each trip; 0 if the axiom does not apply
	fastest int64 // the greatest step of that or a pointer, without its sign
}

// findWalk runs two trips from any values of the phis.
func (r *loopRun) findWalk() *walk {
	two := r.loop.newRun(&machine{trace: r.newTrace(nil, 0)}, r.freshQuads(len(r.carried)))
	two.extend(2)
	stepOf := func(a, b word) int64 {
		if a.sum != b.sum {
			return 0
		}
		return int64(int32(b.k - a.k))
	}
	w := &walk{}
	for i, second := range two.events[two.starts[1]:] {
		w.fastest = max(w.fastest, abs(stepOf(two.events[i].target, second.target)))
	}
	if w.fastest > 0 && r.loop.exits == 1 {
		w.step = stepOf(two.tests[0].value, two.tests[1].value)
		w.fastest = max(w.fastest, abs(w.step))
	}
	return w
}

func abs(n int64) int64 { return max(n, -n) }

// stepOfMultiple is the step of n times the exit test, or 0 if the axiom does not
// cover that.
func (r *loopRun) stepOfMultiple(n int32) int64 {
	if r.walk == nil {
		r.walk = r.findWalk()
	}
	if step := int64(n) * r.walk.step; abs(step) <= r.walk.fastest {
		return step
	}
	return 0
}

// agree reports whether got is zero just when the reference's test, want, is.
func (r *loopRun) agree(got, want word) bool {
	if got.isConstant() && want.isConstant() {
		return (got == zero) == (want == zero)
	}
	n, gap, ok := r.ratio(got, want)
	return ok && gap == 0 && (n%2 != 0 || r.stepOfMultiple(n) != 0)
}

// runExtraTests passes the tests that only one of the two programs has.
func (r *loopRun) runExtraTests() error {
	for range -max(r.loop.hint.ExtraTests, -maxStages) {
		if t := r.nextTest(); !r.alwaysStays(t) {
			return r.fail(r.pc, "the loop may leave in trip %d, at %s", t.trip, describe(t.block.End))
		}
		r.next++
	}
	for range r.loop.hint.ExtraTests {
		if err := r.toBranch(); err != nil {
			return err
		}
		got, err := r.branchTest()
		if err != nil {
			return err
		}
		if !got.value.isConstant() && !r.isEarlyCount(got.value) {
			return r.fail(r.pc, "it may go either way before the first trip")
		}
		if err := r.branch(got.onZero == (got.value == zero)); err != nil {
			return err
		}
	}
	return nil
}

func (r *loopRun) alwaysStays(t *exitTest) bool {
	if info := r.loop.Header.Loop; info != nil && t.trip+1 < info.MinTrip {
		return true
	}
	taken := t.onZero == (t.value == zero)
	return t.value.isConstant() && taken == (r.loop.exitIndex(t.block) == 1)
}

// isEarlyCount reports whether got is the exit test of a trip before the first, or a
// multiple of it, and so is not zero.
func (r *loopRun) isEarlyCount(got word) bool {
	n, gap, ok := r.ratio(got, r.nextTest().value)
	if !ok {
		return false
	}
	step := r.stepOfMultiple(n)
	return step != 0 && int64(gap)%step == 0 && -int64(gap)/step > 0
}
