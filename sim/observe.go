package sim

import "github.com/spagen/spu/isa"

// A ChannelUse is a channel instruction that has run, with the word that it read or wrote.
type ChannelUse struct {
	Op      isa.Op
	Channel int32
	Value   uint32
}

// usedChannel reports a channel instruction to whoever listens, and returns its value.
func (m *Machine) usedChannel(in *instruction, value uint32) uint32 {
	if m.config.Channel != nil {
		m.config.Channel(ChannelUse{in.op, in.imm, value})
	}
	return value
}

// Regions visits the slices that the memory is made of, by address.
func (mem *Memory) Regions(yield func(addr uint64, data []byte) bool) {
	for _, r := range mem.regions {
		if !yield(r.addr, r.data) {
			return
		}
	}
}
