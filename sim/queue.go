package sim

import (
	"cmp"
	"fmt"

	"github.com/spagen/spu/isa"
)

// MaxQueue is the most events that a queue of the PS3's kernel can hold.
const MaxQueue = 127

// A UserEvent is what a thread sends or throws.
type UserEvent struct {
	Thread int // its number in its group
	Port   int
	Data0  uint32 // 24 bits
	Data1  uint32
}

// A PPUQueue takes events from threads to the PPU. See [Machine.Connect].
type PPUQueue struct {
	// Size is how many events it holds, up to [MaxQueue]. Zero means that many.
	// When it is full, an event that is sent is refused, and one that is thrown is lost.
	Size int

	events []UserEvent
}

// An SPUQueue takes events from the PPU to threads. See [Machine.Bind].
type SPUQueue struct {
	// Size is how many events it holds, up to [MaxQueue]. Zero means that many.
	Size int

	events   [][3]uint32
	sleepers []*Machine
}

func hasRoom(events, size int) bool { return events < min(cmp.Or(size, MaxQueue), MaxQueue) }

// Connect leads a thread's port, 0 to 63, to a queue, as sysSpuThreadConnectEvent
// does. Unless it is connected, port 1 serves spu_printf.
func (m *Machine) Connect(port int, queue *PPUQueue) error {
	switch {
	case port < 0 || port >= isa.EventPorts:
		return fmt.Errorf("there is no port %d: use 0 to %d", port, isa.EventPorts-1)
	case m.ports[port] != nil:
		return fmt.Errorf("port %d is already connected", port)
	}
	m.ports[port] = queue
	return m.needThread()
}

// Bind lets a thread receive from a queue under a number, as sysSpuThreadBindQueue does.
func (m *Machine) Bind(number uint32, queue *SPUQueue) error {
	if m.bound[number] != nil {
		return fmt.Errorf("a queue is already bound as number %d", number)
	}
	if m.bound == nil {
		m.bound = map[uint32]*SPUQueue{}
	}
	m.bound[number] = queue
	return m.needThread()
}

func (m *Machine) needThread() error {
	if host := m.Host(); host != isa.PS3Thread {
		return fmt.Errorf("only a PS3 thread has event queues, and the program runs on %s", host.Describe())
	}
	return nil
}

// post gives the kernel's status. The queue of a port that is not connected is nil.
func (q *PPUQueue) post(event UserEvent) uint32 {
	switch {
	case q == nil:
		return isa.StatusNotConnected
	case !hasRoom(len(q.events), q.Size):
		return isa.StatusBusy
	}
	q.events = append(q.events, event)
	return 0
}

// TryReceive takes the oldest event, if there is one. [Group.Receive] waits for it.
func (q *PPUQueue) TryReceive() (event UserEvent, ok bool) {
	if ok = len(q.events) > 0; ok {
		event, q.events = q.events[0], q.events[1:]
	}
	return event, ok
}

// Send posts an event, as sysEventPortSend does. It reports false if the queue is full.
func (q *SPUQueue) Send(data1, data2, data3 uint32) bool {
	switch event := [3]uint32{data1, data2, data3}; {
	case len(q.sleepers) > 0:
		q.sleepers[0].answerWith(event)
	case hasRoom(len(q.events), q.Size):
		q.events = append(q.events, event)
	default:
		return false
	}
	return true
}
