package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// Tag names a group of transfers, to wait for or to order. Transfers finish in any
// order, even those of one tag, unless [Tag.Fence] or [Tag.Barrier] says otherwise.
type Tag struct {
	id    spagen.I32
	order uint32 // bits of the opcode
}

// NewTag is the tag with a number from 0 to 31.
func NewTag(id spagen.I32) Tag {
	if n, ok := id.Constant(); ok && (n < 0 || n >= numTags) {
		errorf(id, "tag %d is out of range: use 0 to %d", n, numTags-1)
	}
	return Tag{id: id}
}

// Fence is t for a transfer that starts only when the earlier ones of t have finished.
func (t Tag) Fence() Tag { return Tag{t.id, opFence} }

// Barrier is like [Tag.Fence], and holds back the later transfers of t as well.
func (t Tag) Barrier() Tag { return Tag{t.id, opBarrier} }

// What a write to MFC_WrTagUpdate asks for.
const (
	updateNow = iota
	updateAny
	updateAll
)

// Wait waits until every transfer of the tags has finished. Until then, the buffer
// of a get must not be used, nor that of a put changed.
func Wait(tag Tag, more ...Tag) { tagStatus(maskOf(tag, more), updateAll) }

// WaitAny waits until one of the tags has no transfer left. Bit n of the result is
// set if that holds of tag n.
func WaitAny(tag Tag, more ...Tag) spagen.U32 { return tagStatus(maskOf(tag, more), updateAny) }

// Done holds if every transfer of the tags has finished. It does not wait.
func Done(tag Tag, more ...Tag) spagen.Cond {
	mask := maskOf(tag, more)
	return tagStatus(mask, updateNow).Eq(mask)
}

func maskOf(tag Tag, more []Tag) spagen.U32 {
	mask := tag.id.Func().U32(1).Shl(tag.id.Unsigned())
	for _, t := range more {
		mask = mask.Or(maskOf(t, nil))
	}
	return mask
}

// tagStatus puts the tag mask back, since C code may set it once and rely on it.
func tagStatus(mask spagen.U32, update uint32) spagen.U32 {
	f := mask.Func()
	callers := f.Rdch(isa.ChRdTagMask)
	status := askTags(mask, update)
	f.Wrch(isa.ChWrTagMask, callers)
	return status
}

func askTags(mask spagen.U32, update uint32) spagen.U32 {
	f := mask.Func()
	f.Wrch(isa.ChWrTagMask, mask)
	f.Wrch(isa.ChWrTagUpdate, f.U32(update))
	return f.Rdch(isa.ChRdTagStat)
}

// Barrier holds back all later transfers, of any tag, until all earlier ones have
// finished. It counts as a transfer of the given tag.
func Barrier(tag Tag) { order(opBarrierAll, tag) }

// Sync holds back the later transfers of the tag until every processor can see what
// its earlier puts wrote. It counts as a transfer of that tag. Put it between
// results and the flag or signal that announces them.
func Sync(tag Tag) { order(opSync, tag) }

func order(opcode uint32, tag Tag) {
	f := tag.id.Func()
	zero := f.U32(0)
	command(f.U32(opcode), zero, address{high: zero, low: zero}, zero, tag.id)
}
