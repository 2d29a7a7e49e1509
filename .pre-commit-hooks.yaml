# Any file of a skill can change what it does, and chains span skills, so each hook looks at the whole set.
- id: skillprobe
  name: Audit agent skills
  entry: skillprobe audit
  args: [.]
  language: python
  pass_filenames: false
  always_run: true
- id: skillprobe-vet
  name: Check the vetting contracts of agent skills
  entry: skillprobe vet check
  args: [.]
  language: python
  pass_filenames: false
  always_run: true
