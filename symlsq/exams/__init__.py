"""From generated exercises to papers, marks and question banks."""
