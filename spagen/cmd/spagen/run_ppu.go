package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// ppuFlags are what the command does as the PPU.
type ppuFlags struct {
	Host   string   `enum:",thread,raw,linux" default:"" placeholder:"HOST" help:"Whose rules to keep: thread, raw or linux. The default is what the program names, or else thread."`
	Mail   []uint32 `placeholder:"WORD" help:"Send a word to the inbound mailbox."`
	Signal []string `sep:"none" placeholder:"N=WORD" help:"Write signal register 1 or 2, once it has been read."`
	Event  []string `sep:"none" placeholder:"QUEUE=A,B,C" help:"Send an event to the queue that a thread receives from under that number."`
}

// start passes a program its arguments, and last the address of any overlays.
func start(m *sim.Machine, program *sim.Program, args []argument) error {
	const firstArgument = 3
	words := make([]uint64, len(args))
	if places := m.Host().Arguments(); program.WantsImage() && places > 0 {
		if len(args) >= places {
			return fmt.Errorf("the program has overlays, so argument %d is the address of its executable: leave it out", places)
		}
		words = append(make([]uint64, places-1), m.Image())
	}
	err := m.Start(words...)
	for i, arg := range args {
		m.SetReg(isa.Reg(firstArgument+i), arg.thread)
	}
	return err
}

// A ppu sends what the flags list as soon as there is room, and takes all that comes out.
type ppu struct {
	machine  *sim.Machine
	host     isa.Host // empty for a call that names none
	mail     []uint32
	signals  [2][]uint32
	events   map[*sim.SPUQueue][][3]uint32
	queue    sim.PPUQueue
	received received
}

func (c *runCommand) newPPU(m *sim.Machine, program *sim.Program) (*ppu, error) {
	p := &ppu{machine: m, mail: c.Mail, events: map[*sim.SPUQueue][][3]uint32{}}
	if c.Call == "" || c.Host != "" || program.Host() != "" {
		p.host = m.Host()
	}
	if c.Call == "" && program.WantsImage() && m.Host() == isa.RawSPU {
		p.mail = append([]uint32{uint32(m.Image())}, p.mail...)
	}
	for _, text := range c.Signal {
		register, words, ok := parseWords(text, 1)
		if !ok || register != 1 && register != 2 {
			return nil, fmt.Errorf("--signal %s: write it as 1=WORD or 2=WORD", text)
		}
		p.signals[register-1] = append(p.signals[register-1], words[0])
	}
	queues := map[uint32]*sim.SPUQueue{}
	for _, text := range c.Event {
		number, words, ok := parseWords(text, 3)
		if !ok {
			return nil, fmt.Errorf("--event %s: write it as QUEUE=A,B,C, with up to three words", text)
		}
		if queues[number] == nil {
			queues[number] = new(sim.SPUQueue)
			if err := m.Bind(number, queues[number]); err != nil {
				return nil, fmt.Errorf("--event %s: %w", text, err)
			}
		}
		p.events[queues[number]] = append(p.events[queues[number]], words)
	}
	for port := range isa.EventPorts {
		if p.host == isa.PS3Thread && port != isa.PrintfPort {
			if err := m.Connect(port, &p.queue); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// parseWords reads a number, an equals sign, and up to so many numbers with commas.
func parseWords(text string, most int) (key uint32, words [3]uint32, ok bool) {
	left, right, _ := strings.Cut(text, "=")
	number, err := strconv.ParseUint(left, 0, 32)
	fields := strings.Split(right, ",")
	if err != nil || len(fields) > most {
		return 0, words, false
	}
	for i, field := range fields {
		n, isWord, _ := parseInteger(strings.TrimSpace(field))
		if words[i] = uint32(n); !isWord {
			return 0, words, false
		}
	}
	return uint32(number), words, true
}

// play runs the machine to its end. If that takes long, it may show how far it is.
func (p *ppu) play(showProgress bool, flush func() error) error {
	const (
		turn          = 512 // cycles, in which a thread cannot fill a queue
		turnsPerLook  = 1 << 14
		timeUntilShow = time.Second
	)
	m, began := p.machine, time.Now()
	defer p.receive(true)
	for turns := 1; !m.Done(); turns++ {
		p.send()
		var fault *sim.Fault
		err := m.RunFor(turn)
		isBlocked := errors.As(err, &fault) && fault.Kind == sim.Blocked
		if took := p.receive(isBlocked); err != nil && (!isBlocked || !took && !p.send()) {
			return err
		}
		if showProgress && (turns%turnsPerLook == 0 || m.Done()) && time.Since(began) > timeUntilShow && term.IsTerminal(int(os.Stderr.Fd())) {
			fmt.Fprint(os.Stderr, "\x1b[K")
			if err := flush(); err != nil {
				return err
			}
			if !m.Done() {
				fmt.Fprintf(os.Stderr, "%d million cycles\r", m.Result().Cycles/1e6)
			}
		}
	}
	return nil
}

func (p *ppu) send() (sent bool) {
	const inboxWords = 4
	m := p.machine
	for len(p.mail) > 0 && m.Unread(isa.ChRdInMbox) < inboxWords {
		m.WriteMailbox(p.mail[0])
		p.mail, sent = p.mail[1:], true
	}
	for i, write := range [...]func(uint32){m.Signal1, m.Signal2} {
		if len(p.signals[i]) > 0 && m.Unread(isa.ChRdSigNotify1+int32(i)) == 0 {
			write(p.signals[i][0])
			p.signals[i], sent = p.signals[i][1:], true
		}
	}
	for queue, events := range p.events { // the queues do not depend on each other
		for len(events) > 0 && queue.Send(events[0][0], events[0][1], events[0][2]) {
			events, sent = events[1:], true
		}
		p.events[queue] = events
	}
	return sent
}

// receive takes a thread's events, or else mail. A function that is called may be using
// its mailbox for spu_printf, so there it waits until that is needed.
func (p *ppu) receive(needed bool) (took bool) {
	m, r := p.machine, &p.received
	for e, ok := p.queue.TryReceive(); ok; e, ok = p.queue.TryReceive() {
		r.Events = append(r.Events, event{e.Port, e.Data0, e.Data1})
	}
	if p.host == isa.PS3Thread || p.host == "" && !needed {
		return false
	}
	for _, read := range [...]func() (uint32, bool){m.ReadMailbox, m.ReadInterruptMailbox} {
		if word, ok := read(); ok {
			r.Mail, took = append(r.Mail, fmt.Sprintf("%08x", word)), true
		}
	}
	return took
}
