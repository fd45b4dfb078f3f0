# shellcheck shell=bash
# Completion for getting100.
_getting100() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
  # Bash makes the equals sign after an option a word of its own.
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  case $before in
    --format) choices='text steps rpn json' ;;
    --color) choices='auto always never' ;;
    --batch) compopt -o default ;;
    --max-power-digits | --ops | --target | --fields | -j | --jobs | --time-limit | --max-memory) ;;
    *)
      if [[ $word != -* ]]; then
        [[ $COMP_CWORD -gt 1 ]] || choices=combine
      else
        if [[ " ${COMP_WORDS[*]} " == *' combine '* ]]; then
          choices='--use-all --fractions --ops'
        else
          choices='--any --parens --leading-minus --no-join --no-leading-zeros --max-power-digits --list'
        fi
        choices+=' --best --nearest --solutions --count --tally --quiet --batch --target --fields'
        choices+=' --format --color --jobs --time-limit --max-memory --version --help'
      fi
      ;;
  esac
  read -r -d '' -a COMPREPLY < <(compgen -W "$choices" -- "$word") || true
}
complete -F _getting100 getting100
