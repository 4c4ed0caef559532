version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gochecknoinits
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usetesting
    - wastedassign
  settings:
    revive:
      rules:
        - name: exported
          arguments: [disable-stuttering-check]
        - name: package-comments
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
