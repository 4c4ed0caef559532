package listing

import "strings"

// inert keeps text from ending the /* */ comment that it stands in.
func inert(text string) string { return strings.ReplaceAll(text, "*/", "* /") }

// comment writes lines of text between instructions.
func (w *writer) comment(text string) {
	text = strings.ReplaceAll(inert(strings.TrimSuffix(text, "\n")), "\n", "\n\t   ")
	w.printf("\t/* %s */\n", text)
}

// headerComment returns the user's header as it is if that is all comments, and
// otherwise as one comment.
func headerComment(header string) string {
	header = strings.ReplaceAll(strings.TrimPrefix(header, "\ufeff"), "\r\n", "\n")
	switch header = strings.TrimRight(header, "\n"); {
	case header == "":
		return ""
	case isAllComments(header):
		return header + "\n"
	}
	return "/*\n" + inert(header) + "\n*/\n"
}

func isAllComments(text string) bool {
	for {
		text = strings.TrimSpace(text)
		switch {
		case text == "":
			return true
		case strings.HasPrefix(text, "/*") && strings.Contains(text[2:], "*/"):
			_, text, _ = strings.Cut(text[2:], "*/")
		case text[0] == '#' && !isDirective(text[1:]):
			_, text, _ = strings.Cut(text, "\n")
		default:
			return false
		}
	}
}

// isDirective reports whether GNU as obeys a line that has this text after its #.
func isDirective(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return strings.HasPrefix(text, "APP") || strings.HasPrefix(text, "NO_APP") || text != "" && text[0] >= '0' && text[0] <= '9'
}
