# How the site looks. Nothing here changes a number. Delete the # in front of a key to use it.

title: Prevalence reports
# description: Weekly results from the district laboratory.
# organisation: District health team
# contact: surveillance@example.org
# logo: logo.png
# paper: letter
