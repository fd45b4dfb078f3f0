# Completion for getting100.
complete -c getting100 -f
complete -c getting100 -n __fish_use_subcommand -a combine -d 'Numbers in any order'

complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l any -d 'Use each operator any number of times'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l parens -d 'Allow parentheses'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l leading-minus -d 'Allow a minus to open the equation'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l no-join -d 'Put an operator in every gap'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l no-leading-zeros -d 'Leave out numbers such as 05'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -l max-power-digits -x -d 'A power with more digits is too large'
complete -c getting100 -n 'not __fish_seen_subcommand_from combine' -s l -l list -d 'Every equation'

complete -c getting100 -n '__fish_seen_subcommand_from combine' -l use-all -d 'Use every number'
complete -c getting100 -n '__fish_seen_subcommand_from combine' -l fractions -d 'Allow fractions and negative numbers as steps'
complete -c getting100 -n '__fish_seen_subcommand_from combine' -l ops -x -d 'Use only these operators'

complete -c getting100 -s b -l best -d 'One solution with the fewest operators'
complete -c getting100 -s n -l nearest -d 'The best solution, or the nearest miss'
complete -c getting100 -s s -l solutions -d 'Every solution'
complete -c getting100 -s c -l count -d 'The number of solutions'
complete -c getting100 -l tally -d 'How many targets have a solution'
complete -c getting100 -s q -l quiet -d 'Nothing but the exit status'

complete -c getting100 -l batch -r -F -d 'Read puzzles from a file'
complete -c getting100 -l target -x -d 'One target for all puzzles of the file'
complete -c getting100 -l fields -x -d 'The fields that hold the arguments'
complete -c getting100 -l format -x -a 'text steps rpn json' -d 'How equations are written'
complete -c getting100 -l color -x -a 'auto always never' -d 'Highlight matches'
complete -c getting100 -s j -l jobs -x -d Threads
complete -c getting100 -l time-limit -x -d 'Give up on a puzzle after this long'
complete -c getting100 -l max-memory -x -d 'Give up past this much memory'
complete -c getting100 -l version -d 'Print the version'
complete -c getting100 -s h -l help -d 'Print the help'
