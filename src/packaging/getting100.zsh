#compdef getting100

local -a rules
if (( ${words[(I)combine]} )); then
  rules=(
    '--use-all[use every number]'
    '--fractions[allow fractions and negative numbers as steps]'
    '--ops=[use only these operators]:operators:'
  )
else
  rules=(
    '--any[use each operator any number of times]'
    '--parens[allow parentheses]'
    '--leading-minus[allow a minus to open the equation]'
    '--no-join[put an operator in every gap]'
    '--no-leading-zeros[leave out numbers such as 05]'
    '--max-power-digits=[a power with more digits is too large]:digits:'
  )
fi

_arguments -s $rules \
  '--batch=[read puzzles from a file]:file:_files' \
  '--target=[one target for all puzzles of the file]:target:' \
  '--fields=[the fields that hold the arguments]:fields:' \
  '--format=[how equations are written]:format:(text steps rpn json)' \
  '--color=[highlight matches]:when:(auto always never)' \
  '(-j --jobs)'{-j+,--jobs=}'[threads]:threads:' \
  '--time-limit=[give up on a puzzle after this long]:seconds:' \
  '--max-memory=[give up past this much memory]:size:' \
  '(- *)--version[print the version]' \
  '(- *)'{-h,--help}'[print the help]' \
  '1:digits or command:(combine)' \
  '*:operators, numbers or target:' \
  + '(answer)' \
  {-l,--list}'[every equation]' \
  {-b,--best}'[one solution with the fewest operators]' \
  {-n,--nearest}'[the best solution, or the nearest miss]' \
  {-s,--solutions}'[every solution]' \
  {-c,--count}'[the number of solutions]' \
  '--tally[how many targets have a solution]' \
  {-q,--quiet}'[nothing but the exit status]'
