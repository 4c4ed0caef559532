package isa

import "fmt"

// A Host is a place where a whole program runs. Each has its own way to start a
// program, to talk to it and to end it. The empty Host leaves the choice open.
type Host string

// The hosts.
const (
	// PS3Thread is an SPU thread of the PlayStation 3's kernel. It takes four
	// arguments. Its outbound mailboxes carry calls to the kernel, and nothing else.
	PS3Thread Host = "thread"
	// RawSPU is an SPU that a PlayStation 3 program works by itself. It takes no
	// arguments, and the PPU reads its mailboxes.
	RawSPU Host = "raw"
	// Linux is a context of libspe2. It takes its own handle, argp, envp and the
	// address of its local store, and the PPU reads its mailboxes.
	Linux Host = "linux"
)

// EntrySymbol names the function at which a program starts, on any host.
const EntrySymbol = "_start"

// HostSection is an ELF section, not loaded, with a word on each line: the object's
// host, and WantsImage if its start-up code takes the address of its executable.
const (
	HostSection = ".spagen_host"
	WantsImage  = "overlays"
)

// Describe names the host in a sentence.
func (h Host) Describe() string {
	return map[Host]string{PS3Thread: "a PS3 thread", RawSPU: "a raw SPU", Linux: "Linux"}[h]
}

// Arguments is how many doublewords the PPU can pass to a program as it starts.
func (h Host) Arguments() int { return map[Host]int{PS3Thread: 4, Linux: 3}[h] }

// Check returns an error unless h is a host that has the processor.
func (h Host) Check(cpu *Model) error {
	switch {
	case h.Describe() == "":
		return fmt.Errorf("%q is no host: use %s, %s or %s", string(h), PS3Thread, RawSPU, Linux)
	case cpu == PowerXCell && h != Linux:
		return fmt.Errorf("the program is for %s, but only Linux runs on a PowerXCell", h.Describe())
	}
	return nil
}

// The codes of stop that a host acts on. All but the last are a PS3 thread's.
const (
	StopYield        = 0x100
	StopGroupExit    = 0x101
	StopThreadExit   = 0x102
	StopReceiveEvent = 0x110
	StopPollEvent    = 0x111
	StopExit         = 0x2000 // plus a status of 8 bits
)

// The word that a PS3 thread writes to [ChWrOutIntrMbox] for an event has a port
// above 24 bits of data.
const (
	EventPorts     = 64
	EventPortShift = 24
	EventThrown    = 1 << 30 // the kernel gives no answer
	PrintfPort     = 1
)

// What the PS3's kernel answers a thread, other than 0 for success.
const (
	StatusInvalid      = 0x80010002 // EINVAL: no queue is bound to the number
	StatusNotFound     = 0x80010005 // ESRCH
	StatusBusy         = 0x8001000a // EBUSY: mail is waiting, or the queue is full or empty
	StatusNotConnected = 0x80010016 // ENOTCONN: no queue is connected to the port
)

// SPU n has its local store at a base plus n times WindowBytes in main memory, and
// its signal registers at fixed offsets from there. Threads count within their group.
const (
	ThreadWindows = 0xf0000000
	RawWindows    = 0xe0000000
	WindowBytes   = 0x100000
	Signal1Offset = 0x5400c
	Signal2Offset = 0x5c00c
)
