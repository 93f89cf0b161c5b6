@rem The npm scripts begin with `exec`, since some shells would otherwise stay in between and swallow stop signals.
@rem Windows has no such command, so it finds this one, which runs the rest of the line.
@%*
