"""`/mock format:onsite`: a coding, a design and a behavioural round, with breaks between them."""
