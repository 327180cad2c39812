# shellcheck shell=bash
# Bash completion for patchbay-cli. Verbs and options come from its help, and servers from its list.

# Offers those lines of stdin that start with what has been typed. They may come from a config, so none is expanded.
_patchbay_offer() {
  local line quoted
  while IFS= read -r line; do
    printf -v quoted %q "$line"
    [[ $quoted == "$1"* ]] && COMPREPLY+=("$quoted")
  done
}

_patchbay_cli() {
  local program=$1 current=$2 previous=$3 word option='' is_remote=false index
  local words=() place=()
  local takes_value=' --home --profile --host --host-program --answer --flow --hide --expose --include --exclude --drop --resources '
  takes_value+='--prompts --http --only --toolset --url --header --env --cwd '
  takes_value+='--agent --servers --read-only --mode --budget --block --ask --allow --name --description --pin --unpin --limit '
  takes_value+='--registry --set --read --write --id '
  COMPREPLY=()

  for ((index = 1; index < COMP_CWORD; index++)); do
    word=${COMP_WORDS[index]}
    if [ -n "$option" ]; then
      [ "$word" != = ] || continue
      case $option in
        --home | --profile) place+=("$option" "${word/#\~/$HOME}") ;;
        --host) is_remote=true ;;
      esac
      option=
    elif [ "$word" = -- ]; then
      return
    elif [[ $takes_value == *" $word "* ]]; then
      option=$word
    elif [[ $word != -* ]]; then
      words+=("$word")
    fi
  done
  [ "$previous" != "$option" ] || [ "$current" != = ] || current=

  # A remote host might ask for a password.
  _patchbay_servers() { $is_remote || "$program" "${place[@]}" list --names 2>/dev/null; }

  case $option in
    --only | --servers) _patchbay_offer "$current" < <(_patchbay_servers) ;;
    --toolset) _patchbay_offer "$current" < <(_patchbay_servers | sed 's/^/mcp-/') ;;
    --flow) _patchbay_offer "$current" < <(printf '%s\n' browser paste device) ;;
    --mode) _patchbay_offer "$current" < <(printf '%s\n' auto list search) ;;
    --resources | --prompts | --read-only) _patchbay_offer "$current" < <(printf '%s\n' on off) ;;
    --registry) _patchbay_offer "$current" <<<default ;;
    --home | --cwd | --read | --write) compopt -o dirnames ;;
    ?*) ;;
    *)
      if [[ $current == -* ]]; then
        _patchbay_offer "$current" < <("$program" "${words[@]:0:1}" --help | sed -n 's/^  \(-h, \)\?\(--[a-z-]*\).*/\2/p')
      elif [ ${#words[@]} -eq 0 ]; then
        _patchbay_offer "$current" < <("$program" --help | sed -n 's/^  \([a-z][a-z-]*\).*/\1/p')
      elif [ "${words[*]}" = install ]; then
        _patchbay_offer "$current" < <("$program" catalog | sed '1d; s/ .*//')
      elif [ "${words[*]}" = import ]; then
        compopt -o default
      elif [[ " connect disconnect access " == *" ${words[*]} "* ]] && ! $is_remote; then
        _patchbay_offer "$current" < <("$program" "${place[@]}" agents --json 2>/dev/null | grep -o '"name": *"[^"]*"' | cut -d'"' -f4)
      elif [[ " status tools probe logs call enable disable filter sandbox remove login logout reauth review override " == *" ${words[*]} "* && ${#words[@]} -eq 1 ]]; then
        _patchbay_offer "$current" < <(_patchbay_servers)
      fi
      ;;
  esac
  return 0
}

complete -F _patchbay_cli patchbay-cli
