# shellcheck shell=bash
# Completion for all three programs. Commands, options and their values are read from --help.

_footline_help() {
  LC_ALL=C.UTF-8 LANGUAGE='' "$@" --help 2>/dev/null
}

_footline() {
  local command=("$1") word=$2 previous=$3 words

  # Bash splits --to=png into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  [[ $1 != *-cli ]] || ((COMP_CWORD == 1)) || command+=("${COMP_WORDS[1]}")

  if [[ $word == -* ]]; then
    words=$(_footline_help "${command[@]}" | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  elif [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
    words=$(_footline_help "$1" | sed -nE 's/^  ([a-z]+) .*/\1/p')
  elif [[ $previous =~ ^--[a-z-]+$ ]]; then
    words=$(_footline_help "${command[@]}" |
      sed -nE "s/^  $previous=([^ ]*\|[^ ]*).*/\1/p" | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -o default -F _footline footline footline-cli footline-player
