package sim

import (
	"bytes"
	"slices"
)

// The values of MFC_RdAtomicStat.
const (
	statusPutllcDone   = 0
	statusPutllcFailed = 1
	statusPutlluc      = 2
	statusGetllar      = 4
)

// A reservation is a line of main memory as getllar read it.
type reservation struct {
	held bool
	addr uint64
	seen [lineBytes]byte
}

// checkReservation notices stores by the Go caller, which go straight to its slices.
func (m *Machine) checkReservation() {
	if r := &m.mfc.reservation; !bytes.Equal(r.seen[:], m.config.Main.Bytes(r.addr, lineBytes)) {
		m.config.Main.wrote(nil, r.addr, lineBytes)
	}
}

// atomic runs getllar, putllc or putlluc, which bypass the queue, and ignore the low
// bits of their addresses.
func (m *Machine) atomic(opcode uint32) {
	f, mem := &m.mfc, m.config.Main
	r, lsa, ea := &f.reservation, f.lsa&^(lineBytes-1), f.ea()&^(lineBytes-1)
	line := mem.Bytes(ea, lineBytes)
	status, latency := uint32(statusPutllcDone), uint64(putLatency)
	switch {
	case line == nil:
		m.fail(BadDMA, "main memory has no %d bytes at %#x", lineBytes, ea)
	case opcode == cmdGetllar:
		m.Write(lsa, line)
		*r, status, latency = reservation{true, ea, [lineBytes]byte(line)}, statusGetllar, getLatency
		if !slices.Contains(mem.holders, m) {
			mem.holders = append(mem.holders, m)
		}
	case opcode == cmdPutllc && (!r.held || r.addr != ea):
		r.held, status = false, statusPutllcFailed
	default:
		copy(line, m.local[lsa:])
		if mem.wrote(m, ea, lineBytes); opcode == cmdPutlluc {
			status = statusPutlluc
		}
	}
	f.atomicStatus, f.atomicDone = mailbox{status, true}, m.now+latency
}
