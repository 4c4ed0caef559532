package preprocess

import (
	"slices"

	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A source is a file being read, or a macro being expanded.
type source struct {
	scanner    token.Scanner
	expansion  *expansion // nil for a file
	conditions []condition
	unread     token.Line
	buffer     token.Line
}

// next returns the source's next statement, which the one after it overwrites.
// It returns none at the end, and once the run has stopped.
func (p *Preprocessor) next(s *source) token.Line {
	line := s.unread
	switch {
	case line != nil:
		s.unread = nil
	case s.expansion != nil:
		line = s.expansion.next(s.buffer[:0])
	default:
		line = s.scanner.Statement(s.buffer[:0])
	}
	s.buffer = line
	if len(line) > token.MaxLineTokens {
		p.Log.Error(line[0].Limitf("this statement is longer than the limit of %d tokens", token.MaxLineTokens))
	}
	if len(line) == 0 || !p.spend(line[0], len(line)) {
		return nil
	}
	return line
}

// nextLive is next, less conditionals and what they skip.
func (p *Preprocessor) nextLive(s *source) token.Line {
	for {
		line := p.next(s)
		if len(line) == 0 || !p.conditional(s, line) && s.live() {
			return line
		}
	}
}

// closeParentheses returns a statement with the lines that its parentheses span.
func (p *Preprocessor) closeParentheses(s *source, line token.Line) token.Line {
	return slices.Concat(line, p.continuation(s, line))
}

// continuation returns the tokens that follow line up to its closing parenthesis.
// The opening one may itself start the next line. It leaves line as it is.
func (p *Preprocessor) continuation(s *source, line token.Line) token.Line {
	depth, opened := nesting(line)
	if opened && depth <= 0 {
		return nil
	}
	s.buffer = nil
	var rest token.Line
	for !opened || depth > 0 {
		more := p.next(s)
		if len(more) == 0 {
			break
		}
		if opened && (p.conditional(s, more) || !s.live()) {
			continue
		}
		if !opened && !more[0].Is("(") || more[0].Kind == token.Directive {
			s.unread = more
			break
		}
		deeper, _ := nesting(more)
		rest, depth, opened = append(rest, more...), depth+deeper, true
	}
	return rest
}

func nesting(line token.Line) (depth int, opened bool) {
	for _, t := range line {
		if t.Is("(") {
			depth, opened = depth+1, true
		} else if t.Is(")") {
			depth--
		}
	}
	return depth, opened
}
