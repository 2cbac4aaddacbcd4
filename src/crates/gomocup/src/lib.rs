//! Both ends of the Gomocup protocol.
