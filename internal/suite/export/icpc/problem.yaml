# This package keeps to the legacy-icpc subset of the problem package format.
# The optional problem_format_version is left at its default, legacy, which
# includes that subset: problemtools refuses the value legacy-icpc.
name: Curling 2.0
source: ACM ICPC Japan Domestic Contest 2006
# Set license and rights_owner for your own use before you publish it.
license: unknown
validation: default
