package check

import "math/bits"

// An exit test may be replaced by a multiple of it, and may be run for trips before the
// first. In arithmetic that wraps, neither is always right: a counter in steps of 16
// comes round to zero every 2^28 trips. Both need a loop with a greatest trip count,
// whose one exit leaves when a word with a constant step is zero. A test that is n trips
// from that zero is then n steps from it, and n is too small for those to wrap.

// counterStep is what each trip adds to the test of such a loop, and else 0. It runs two
// trips from any values of the phis.
func (r *loopRun) counterStep() uint32 {
	if r.loop.exits != 1 {
		return 0
	}
	two := r.loop.newRun(&machine{trace: r.newTrace(nil, 0)}, r.freshQuads(len(r.carried)))
	two.extend(2)
	first, second := &two.tests[0], &two.tests[1]
	if first.value.sum != second.value.sum || first.onZero != (r.loop.exitIndex(first.block) == 0) {
		return 0
	}
	return second.value.k - first.value.k
}

// stepOfMultiple is the step of n times the exit test, or 0 if that might come round to
// zero within the loop's trips and as many ghost trips as there can be.
func (r *loopRun) stepOfMultiple(n int32) int64 {
	info := r.loop.Header.Loop
	if info == nil || info.MaxTrip <= 0 {
		return 0
	}
	if r.step == nil {
		r.step = new(r.counterStep())
	}
	step := uint32(n) * *r.step
	if period := int64(1) << (32 - bits.TrailingZeros32(step)); int64(info.MaxTrip) > period-maxStages {
		return 0
	}
	return int64(int32(step))
}

// outrunsItsBound reports whether the count is a constant above the loop's greatest. No run
// comes this way, but a sweep may: it takes both ways of a guard, and until it learns better
// takes an outer index for its first value. The inner count of a triangular nest is then 0.
func (r *loopRun) outrunsItsBound() bool {
	if r.loop.exits != 1 || !r.nextTest().value.isConstant() {
		return false
	}
	left, step := int64(r.nextTest().value.k), r.stepOfMultiple(1)
	if step > 0 {
		left = int64(uint32(-left))
	}
	if step = max(step, -step); step == 0 || left%step != 0 {
		return false
	}
	return left/step >= int64(r.loop.Header.Loop.MaxTrip)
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
		got, err := r.branchHere()
		if err != nil {
			return err
		}
		if !got.value.isConstant() && !r.isEarlyCount(got.value) {
			return r.fail(r.pc, "it may go either way before the first trip")
		}
		if err := r.goTo(got.way(got.onZero == (got.value == zero))); err != nil {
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
	return step != 0 && int64(gap)%step == 0 && 0 < -int64(gap)/step && -int64(gap)/step <= maxStages
}
