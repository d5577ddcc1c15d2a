"""The collector script. It ships as a package so that the analyzer can hand it out and share its redactor."""
