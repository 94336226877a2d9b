"""The points that come with the project: generators, samples and problems."""
