goods: gift cards, tickets and services
words: services
fallback: service
suffixes: Services | Bookings | & Partners | Direct
taglines: Leave it with us | Booked in a minute | Done properly, on the day we said
origin: with a diary and one telephone
test: tried by one of us as a paying customer

shared:
  transferable: &any-transferable
    values: No | Yes | ?
    says:
      Yes: It can be passed to someone else.
      No: It cannot be passed to someone else.
  free cancellation: &any-free-cancellation
    values: No | Yes | ?
    step: 10
    says:
      Yes: You can cancel without charge.
      No: Cancellations are not refunded.

defaults:
  packaging: packaging
  titles: "{line} {noun} | {grade} {noun} | {line} {grade} {noun} | {line} {noun}, {size} | {line} {feature} {noun}"
  phrases: >-
    Confirmation comes by email. | The terms fit on one page. | There are no hidden charges. |
    Questions are answered by our own team. | Arranged in a couple of minutes. | Many customers come back for another.
  praise: >-
    Simple to arrange. | Everything went as promised. | Friendly people to deal with. | Clear from start to finish. |
    My question was answered the same day.
  gripes: >-
    The confirmation was slow to come. | The terms could be clearer. | A little dear. | I had to chase for an answer.

groups:
  gift cards:
    fallback: gift card
    words: gift vouchers | vouchers | gift certificates
    hints: redeem | redeemable | recipient
    types:
      gift card:
        also: >-
          gift voucher | gift certificate | e-gift card | egift card | voucher | store credit | digital gift card |
          prepaid card
        shape: gift_card
        price: 50
        use: people who like to choose | birthdays and thank-yous | a last-minute present
        phrases: >-
          Spend it all at once or a little at a time. | Good for anything in the shop. |
          The balance can be checked online. | No fees are taken from the balance. | Never the wrong size. |
          The code is entered at the checkout.
        praise: >-
          Went down very well. | Easy to redeem. | Saved me at the last minute. | She chose just what she wanted. |
          A nice design.
        gripes: I wanted more designs. | The code is long to type. | The balance was hard to find.
        facts:
          delivery: It is sent by {}. | Email | Post
          valid for: It is valid for {}. | 12 months | 24 months | 60 months
          personal message:
            values: No | Yes | ?
            says:
              Yes: You can add a message.
              No: There is no room for a message.

  tickets and courses:
    fallback: ticket
    words: tickets | events | classes | courses | experiences
    hints: admission | venue | booking
    facts:
      transferable: *any-transferable
      free cancellation: *any-free-cancellation
    types:
      ticket:
        also: event ticket | concert ticket | admission ticket | day pass | festival pass | season ticket | tour ticket
        shape: ticket
        price: 38
        titles: >-
          The {mood} {thing} {noun} | {place} Festival {noun} | {place} Live {noun} | {place} Hall {feature} {noun}
        use: a day to remember | an outing with friends
        size: admission
        titled: session
        facts:
          admission: Admission is {}. | Standard | Priority | Premium | +45%
          session: It is for the {} session. | Morning | Afternoon | Evening

      course:
        also: online course | training course | class | lesson | masterclass | webinar | tuition | workshop session
        hints: instructor | syllabus
        shape: certificate
        price: 120
        use: learning something new | keen beginners and improvers
        size: sessions
        titled: level
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          sessions: There are {} sessions. | 2 | 4 | 8 | +70%
          level: The level is {}. | Beginner | Intermediate | Advanced
          held: It is held {}. | Online | In person | +30%

  plans and add-ons:
    fallback: add-on
    words: add-ons | product add-ons | extras | subscriptions | memberships
    types:
      extended warranty:
        also: warranty | protection plan | care plan | service plan | maintenance plan | product insurance
        hints: coverage | claim
        shape: shield_card
        price: 45
        use: peace of mind | things that you rely on
        size: term
        facts:
          term: Cover lasts for {}. | 1 year | 2 years | 3 years | +60%
          accidental damage:
            values: No | Yes | ?
            step: 35
            says:
              Yes: Accidents are covered.
              No: Accidents are not covered.
          transferable: *any-transferable

      shipping protection:
        also: shipping insurance | package protection | delivery protection | parcel insurance
        shape: shield_card
        price: 3
        use: parcels that matter | peace of mind
        facts:
          claim within: Claims must be made within {}. | 14 days | 30 days | 60 days | +15%
          theft:
            values: No | Yes | ?
            step: 25
            says:
              Yes: Theft after delivery is covered.
              No: Theft after delivery is not covered.
          settled by: Claims are settled by {}. | Refund | Replacement

      gift wrapping:
        also: gift wrap service | gift wrapping service | gift packaging
        shape: gift_box
        price: 5
        use: presents sent straight to the door | saving you a job
        phrases: >-
          Wrapped by hand before it leaves us. | Prices are left out of the parcel. | The corners are properly folded. |
          It travels inside a plain outer box.
        praise: Looked lovely. | Neater than I could manage. | Arrived uncrushed. | She did not want to open it.
        titled: paper
        facts:
          paper: The paper is {}. | Kraft | Patterned | Foil | +20%
          ribbon:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It is tied with ribbon.
              No: There is no ribbon.
          gift tag:
            values: No | Yes | ?
            says:
              Yes: A tag carries your message.
              No: There is no tag.

      subscription:
        also: membership | subscription plan | subscription box | membership plan
        hints: per month | renews
        shape: calendar_card
        price: 60
        use: regulars | one less thing to remember
        size: term
        facts:
          term: It runs for {}. | 3 months | 6 months | 12 months | +80%
          renews automatically:
            values: No | Yes | ?
            says:
              Yes: It renews unless you cancel.
              No: It ends without renewing.
          free cancellation: *any-free-cancellation

      donation:
        also: charity donation | contribution | carbon offset | sponsorship
        shape: heart_card
        price: 20
        use: a cause that needs it | giving in someone's name
        praise: Glad to help. | Simple to do. | I had a kind note of thanks. | Good to hear where it went.
        facts:
          cause: It goes to {}. | Local schools | Woodland planting | Food banks | Animal rescue
          certificate:
            values: No | Yes | ?
            says:
              Yes: You receive a certificate.
              No: No certificate is sent.
          anonymous:
            values: No | Yes | ?
            says:
              Yes: Your name is not published.
              No: Your name joins our list of supporters.

      add-on:
        broad: true
        also: >-
          upgrade | personalisation | personalization | engraving | customisation | customization | deposit | surcharge
        shape: service_card
        price: 15
        use: finishing off an order | those who want a little more
        size: tier
        facts:
          tier: This is the {} tier. | Basic | Plus | Premium | +40%
          transferable: *any-transferable
          free cancellation: *any-free-cancellation

  professional services:
    fallback: service
    words: repairs | installation | appointments
    hints: appointment | technician
    use: jobs best left to someone else | busy people | getting it right first time
    size: tier
    facts:
      tier: This is the {} tier. | Basic | Plus | Premium | +45%
      lead time: We can usually start within {}. | 10 days | 5 days | 2 days | +10%
      free cancellation: *any-free-cancellation
    types:
      installation service:
        also: installation | assembly service | fitting service | set-up service
        shape: spanner_card
        price: 90
        facts:
          removal:
            values: No | Yes | ?
            step: 20
            says:
              Yes: The old one is taken away.
              No: The old one is not taken away.

      repair service:
        also: repair | servicing | tune-up | maintenance service | cleaning service | alteration service
        shape: spanner_card
        price: 70
        facts:
          work guaranteed for: The work is guaranteed for {}. | 3 months | 6 months | 12 months | +8%

      consultation:
        also: consulting | coaching session | appointment | advice session | assessment
        shape: calendar_card
        price: 80
        facts:
          duration: It lasts {}. | 30 minutes | 60 minutes | 90 minutes | +45%

      service:
        broad: true
        also: professional service | rental | hire | delivery service | design service
        shape: service_card
        price: 75
